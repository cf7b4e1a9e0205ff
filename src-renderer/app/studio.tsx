import './studio.css';
import type { ReactNode } from 'react';
import { BenchPanel } from '../bench/bench-panel';
import { FileChooser } from '../files/file-chooser';
import { Outline } from '../outline/outline';
import { ProblemsPanel } from '../problems/problems-panel';
import { NoticeBar } from '../widgets/notice';
import { QuestionDialog } from '../widgets/question';
import { Editor } from './editor';
import { TopBar } from './top-bar';

export function Studio(): ReactNode {
  return (
    <div className="studio">
      <TopBar />
      <Outline />
      <Editor />
      <ProblemsPanel />
      <BenchPanel />
      <NoticeBar />
      <FileChooser />
      <QuestionDialog />
    </div>
  );
}
