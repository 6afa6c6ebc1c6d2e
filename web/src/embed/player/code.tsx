import type { VNode } from 'preact';
import { useLayoutEffect, useMemo, useRef } from 'preact/hooks';
import type { Marks } from '../../editor/marks';
import type { Example } from './example';
import { sketchOf } from './options';
import { tokenLines } from './tokens';

interface CodeProps {
  example: Example;
  marks: Marks;
  label: string;
}

/** The program: a listing that looks like the editor, until the reader wants the editor itself. */
export function Code(props: CodeProps): VNode {
  return props.example.state.editor ? <LoadedEditor {...props} /> : <Listing {...props} />;
}

function LoadedEditor({ example, marks, label }: CodeProps): VNode {
  const { draw, caret } = example.state.editor!;
  const { source, filename } = sketchOf(example.exhibit);
  const container = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const element = container.current!;
    const onEdit = (edited: string): void => example.edit(edited);
    const onRun = (): void => example.start(false);
    draw(element, { source, filename, label, marks, onEdit, onRun }, element.firstChild ? undefined : caret);
  });
  useLayoutEffect(() => {
    const element = container.current!;
    return () => draw(element);
  }, [draw]);
  return <div ref={container} />;
}

function Listing({ example, marks, label }: CodeProps): VNode {
  const { source } = example.exhibit;
  const { running, origin, fault } = marks;
  const lines = useMemo(() => tokenLines(source), [source]);
  const scroller = useRef<HTMLDivElement>(null);
  const markedLine = (fault ?? running ?? origin)?.line;

  // scrollIntoView would scroll the page too, away from the controls in use.
  useLayoutEffect(() => {
    const box = scroller.current!;
    const row = box.children[(markedLine ?? 0) - 1] as HTMLElement | undefined;
    const top = (row?.offsetTop ?? box.scrollTop) - box.scrollTop;
    if (row && (top < 0 || top + row.offsetHeight > box.clientHeight)) box.scrollTop += top - box.clientHeight / 3;
  }, [markedLine]);

  function onPointerUp({ pointerType, button, x, y }: PointerEvent): void {
    // A finger is more likely scrolling, and a drag is copying.
    if (pointerType === 'mouse' && button === 0 && !String(getSelection()))
      void example.openEditor({ point: { x, y } });
  }

  return (
    <div class="listing" ref={scroller} role="group" aria-label={label} tabIndex={0} onPointerUp={onPointerUp}>
      {lines.map((tokens, position) => {
        const isHere = (mark?: { line: number }): boolean => Math.min(mark?.line ?? 0, lines.length) === position + 1;
        const [name, mark] = Object.entries({ running, origin }).find(([, each]) => isHere(each)) ?? [];
        return (
          <div class="row">
            <div class={isHere(fault) ? 'fault' : name} data-note={mark?.note}>
              {tokens.map(({ text, kind }) => (kind ? <span class={kind}>{text}</span> : text))}
              {isHere(fault) && <div class="fault-message">{fault?.message}</div>}
            </div>
          </div>
        );
      })}
    </div>
  );
}
