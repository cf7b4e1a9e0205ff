; Puts Cachesmith under "Open with" for .json files. electron-builder's own association would take them all over.
!define DESIGN_CLASS "Cachesmith.Design"
!define DESIGN_KEY "Software\Classes\${DESIGN_CLASS}"
!define OPEN_WITH_KEY "Software\Classes\.json\OpenWithProgids"

!macro customInstall
  WriteRegStr SHELL_CONTEXT "${DESIGN_KEY}" "" "Cachesmith design"
  WriteRegStr SHELL_CONTEXT "${DESIGN_KEY}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "${DESIGN_KEY}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  ; Whatever its name suggests, this stops Windows from making it the default where .json has none.
  WriteRegNone SHELL_CONTEXT "${DESIGN_KEY}" "AllowSilentDefaultTakeOver"
  WriteRegNone SHELL_CONTEXT "${OPEN_WITH_KEY}" "${DESIGN_CLASS}"
  ; SHCNE_ASSOCCHANGED
  System::Call "shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)"
!macroend

!macro customUnInstall
  DeleteRegValue SHELL_CONTEXT "${OPEN_WITH_KEY}" "${DESIGN_CLASS}"
  DeleteRegKey SHELL_CONTEXT "${DESIGN_KEY}"
!macroend
