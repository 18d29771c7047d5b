import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Notes, Study } from "@/core/api";
import { t, type Words } from "@/core/i18n";
import { RESULTS, tagOf } from "@/model/study/schema";
import { lineThrough, promote, prune } from "@/model/study/tree";
import { Choice } from "@/ui/Choice";
import { Confirm, Dialog } from "@/ui/Dialog";
import { moveName, SIGNS } from "@/widgets/study/names";
import type { OpenStudy, StudySession } from "@/widgets/study/StudySession";

const MOST_LETTERS = 10_000;
const MARKS = [0, 3, 1, 5, 6, 2, 4];

interface FieldProps {
  label: string;
  text: string;
  long?: boolean;
  onText: (text: string) => void;
}

/** Saves as it is typed, so that closing the dialog in any way loses nothing. */
function Field({ label, text, long, onText }: FieldProps): VNode {
  const [typed, setTyped] = useState(text);
  const onInput = ({ currentTarget }: Event): void => {
    const { value } = currentTarget as HTMLInputElement;
    setTyped(value);
    onText(value);
  };
  const props = { class: "field", dir: "auto" as const, value: typed, maxLength: MOST_LETTERS, onInput };
  return (
    // biome-ignore lint/a11y/noLabelWithoutControl: either branch is its control
    <label class="labelled">
      {label}
      {long ? <textarea rows={4} {...props} /> : <input {...props} />}
    </label>
  );
}

interface MoveProps {
  session: StudySession;
  open: OpenStudy;
  index: number;
  onClose: () => void;
}

/** Edits what is said about the move at the cursor, and its place in the tree. */
export function MoveDialog({ session, open, index, onClose }: MoveProps): VNode | null {
  const { study } = open;
  const [deleting, setDeleting] = useState(false);
  const notes = study.nodes[index]?.notes;
  if (!notes) return null;
  const change = (fields: Partial<Notes>): Promise<void> =>
    session.edit(({ study: { nodes } }) => ({
      nodes: nodes.map((node, at) =>
        at === index ? { ...node, notes: { ...node.notes, ...fields } } : node,
      ),
    }));
  const rearrange = (how: typeof promote): void => {
    onClose();
    void session.edit(({ study: { nodes }, cursor }) => how({ nodes, cursor }));
  };
  const name = moveName(open, index);
  if (deleting) {
    const count = study.nodes.length - prune({ ...study, cursor: index }).nodes.length;
    const texts = { title: t("prune.ask", { move: name }), text: t("prune.text", { count }) };
    return (
      <Confirm
        {...texts}
        yes={t("prune.yes")}
        no={t("prune.no")}
        onYes={() => rearrange(prune)}
        onClose={onClose}
      />
    );
  }
  const isMain = lineThrough(study.nodes, null).includes(index);
  const actions = (
    <>
      <button type="button" class="button" onClick={() => setDeleting(true)}>
        {t("prune")}
      </button>
      <button type="button" class="button primary" onClick={onClose}>
        {t("done")}
      </button>
    </>
  );
  return (
    <Dialog title={name} onClose={onClose} actions={actions}>
      <Field long label={t("comment")} text={notes.comment} onText={(comment) => change({ comment })} />
      <Choice
        legend={t("mark")}
        values={MARKS}
        value={notes.marks.find((mark) => SIGNS[mark]) ?? 0}
        label={(mark) => SIGNS[mark] || t("mark.none")}
        note={t("mark.about")}
        onChange={(mark) =>
          change({ marks: [mark, ...notes.marks.filter((old) => !SIGNS[old])].filter(Boolean) })
        }
      />
      {!isMain && (
        <button type="button" class="button" onClick={() => rearrange(promote)}>
          {t("promote")}
        </button>
      )}
    </Dialog>
  );
}

interface GameProps {
  session: StudySession;
  study: Study;
  words: Words;
  onClose: () => void;
}

/** Edits what is said about the game as a whole. */
export function GameDialog({ session, study, words, onClose }: GameProps): VNode {
  const setTag = (name: string, value: string): Promise<void> =>
    session.edit(({ study: { tags } }) => ({
      tags: [...tags.filter(([known]) => known.toLowerCase() !== name.toLowerCase()), [name, value || "?"]],
    }));
  const labels = { White: words("white"), Black: words("black"), Event: t("event") };
  return (
    <Dialog title={t("about-game")} onClose={onClose}>
      {Object.entries(labels).map(([name, label]) => (
        <Field key={name} label={label} text={tagOf(study, name)} onText={(value) => setTag(name, value)} />
      ))}
      <Choice
        legend={t("result")}
        values={[null, ...RESULTS]}
        value={study.result}
        label={(result) => result?.replaceAll("1/2", "½") ?? t("mark.none")}
        onChange={(result) => session.edit(() => ({ result }))}
      />
      <Field
        long
        label={t("comment")}
        text={study.comment}
        onText={(comment) => session.edit(() => ({ comment }))}
      />
    </Dialog>
  );
}
