/** The engine's two generated headers, so that C++ and TypeScript cannot disagree. */
import * as protocol from '../../src-core/link/protocol';
import { boxRecord } from '../../src-core/records/box-record';
import { CONSTANTS } from '../../src-core/records/field-types';
import {
  codeSymbol,
  type Family,
  type FieldType,
  lowerFirst,
  type RecordType,
  sizeOf,
  upperFirst,
} from '../../src-core/records/record-type';

function header(purpose: string, source: string, includes: string, paragraphs: string[]): string {
  return `// ${purpose}
// Made by \`npm run engine\` from Cachesmith's ${source}.
#pragma once
${includes}

namespace cachesmith {

${paragraphs.join('\n\n')}

}  // namespace cachesmith
`;
}

const hex = (number: number): string => `0x${number.toString(16).toUpperCase()}`;

function protocolHeader(): string {
  const { LINK_VERSION, MOST_TWEAKS, CHUNK_BYTES, LONGEST_FRAME, COMMANDS, REPORTS, RESULTS, PHASES } =
    protocol;
  const constants = Object.entries({ LINK_VERSION, MOST_TWEAKS, CHUNK_BYTES, LONGEST_FRAME });
  const enums = Object.entries({ Command: COMMANDS, Report: REPORTS, Result: RESULTS, Phase: PHASES });
  return header('The numbers of the link to the studio.', 'link protocol', '#include <stdint.h>', [
    constants.map(([name, value]) => `const uint8_t ${name} = ${value};`).join('\n'),
    ...enums.map(([name, values]) => {
      const lines = Object.entries(values).map(([key, value]) => `  ${upperFirst(key)} = ${value},\n`);
      return `enum class ${name} : uint8_t {\n${lines.join('')}};`;
    }),
  ]);
}

function cppType(field: FieldType): string {
  switch (field.kind) {
    case 'scalar':
      return `${field.isTunable ? 'Tunable' : 'Stored'}<${field.cpp}>`;
    case 'list':
      return `List<const ${field.item.kind === 'scalar' ? 'Number' : field.item.name}>`;
    case 'pointer':
      return `Stored<const ${field.item.name}*>`;
    case 'text':
      return 'Stored<const char*>';
    case 'ram':
      return `List<${field.cpp}>`;
  }
}

function recordStruct({ name, about, fields }: RecordType): string {
  const members = Object.entries(fields).map(([field, type]) => [`  ${cppType(type)} ${field};`, type.about]);
  const width = Math.max(...members.map(([code = '']) => code.length));
  const lines = members.map(([code = '', comment]) => `${code.padEnd(width)}  // ${comment}\n`);
  return `// ${about}\nstruct ${name} {\n${lines.join('')}};`;
}

function familyStruct(family: Family): string {
  const members = Object.values(family.members());
  const each = (line: (type: string, name: string, code: string) => string): string =>
    members
      .map((member) => line(member.name, lowerFirst(member.name), codeSymbol(family, member)))
      .join('\n');
  return `struct ${family.name}Code;
${each((_type, _name, code) => `extern const ${family.name}Code ${code} PROGMEM;`)}

// Any ${lowerFirst(family.name)}, with the code that runs it. Code that nothing names stays out of the program.
struct ${family.name} {
  Stored<const ${family.name}Code*> code;
  union {
${each((type, name) => `    ${type} ${name};`)}
  };

${each((type, name, code) => `  constexpr ${family.name}(${type} fields) : code(&${code}), ${name}(fields) {}`)}
};`;
}

/** Every type that the box reaches, each after those that it is made of. */
function typesInOrder(): (RecordType | Family)[] {
  const seen = new Set<RecordType | Family>();
  const visit = (type: RecordType | Family): (RecordType | Family)[] => {
    if (seen.has(type)) return [];
    seen.add(type);
    const inner =
      type.kind === 'family'
        ? Object.values(type.members())
        : Object.values(type.fields).flatMap((field) =>
            'item' in field && field.item.kind !== 'scalar' ? field.item : [],
          );
    return [...inner.flatMap(visit), type];
  };
  return visit(boxRecord);
}

function recordsHeader(): string {
  const types = typesInOrder();
  const fields = types.flatMap((type) => (type.kind === 'record' ? Object.values(type.fields) : []));
  const enums = fields.flatMap((field) =>
    field.kind === 'scalar' && field.enumerators
      ? `enum class ${field.cpp} : uint8_t { ${field.enumerators.join(', ')} };`
      : [],
  );
  const sizes = [
    ...types.map((type) => `sizeof(${type.name}) == ${sizeOf(type)}`),
    ...fields.flatMap((field) => (field.kind === 'ram' ? `sizeof(${field.cpp}) == ${field.itemBytes}` : [])),
  ];
  const includes = `#include "stored.h"

// A design leaves off the fields that are zero.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"`;
  return header('The records that a design is made of.', 'record table', includes, [
    Object.entries(CONSTANTS)
      .map(([name, value]) => `const uint${value > 0xff ? 32 : 8}_t ${name} = ${hex(value)};`)
      .join('\n'),
    [...new Set(enums)].join('\n'),
    types.flatMap((type) => (type.kind === 'family' ? `struct ${type.name};` : [])).join('\n'),
    ...types.map((type) => (type.kind === 'family' ? familyStruct(type) : recordStruct(type))),
    `// The studio lays out records by these sizes.\n${sizes.map((size) => `static_assert(${size}, "");`).join('\n')}`,
  ]);
}

/** By their paths under `arduino-templates/`. */
export const generatedHeaders = (): Record<string, string> => ({
  'core/protocol.h': protocolHeader(),
  'core/records.h': recordsHeader(),
});
