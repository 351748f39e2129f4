import "./chat.css";
import { t } from "@lingui/core/macro";
import { type FormEvent, type KeyboardEvent, useEffect, useId, useRef, useState } from "react";
import { api, unwrap } from "../../api/client";
import { usePreview } from "../../live/preview";
import { useTable } from "../../live/table";
import { Alert } from "../../ui/Form";
import { ChatHelp } from "./ChatHelp";
import { isCommand, isHelp, suggestions } from "./suggestions";

export interface Speaking {
  character?: number;
  target?: number;
}

const MOST_RECALLED = 50;

export function Chat(speaking: Speaking) {
  const { state, send } = useTable();
  const [text, setText] = useState("");
  const [error, setError] = useState("");
  const [helping, setHelping] = useState(false);
  const [open, setOpen] = useState(false);
  const [active, setActive] = useState(-1);
  const sent = useRef({ lines: [] as string[], at: -1, draft: "" });
  const box = useRef<HTMLInputElement>(null);
  const list = useRef<HTMLUListElement>(null);
  const id = useId();

  const { data: known } = usePreview(
    ["completions", speaking],
    (path) =>
      unwrap(
        api.GET("/api/v1/campaigns/{campaign}/completions", { params: { path, query: speaking } }),
      ),
    helping || isCommand(text),
  );
  const offered = open && known && isCommand(text) ? suggestions(text, known) : [];
  const listed = offered.length > 0;
  const who = state.characters[known?.character ?? 0];
  const target = state.characters[speaking.target ?? 0];

  useEffect(() => {
    if (!listed) return;
    (list.current?.children[active] ?? list.current)?.scrollIntoView({ block: "nearest" });
    // Where there is no room for both, he must see what he types.
    if (active < 0) box.current?.scrollIntoView({ block: "nearest" });
  }, [listed, active]);

  function write(line: string, suggest = true) {
    setText(line);
    setOpen(suggest);
    setActive(-1);
  }

  /** The box is free for the next line at once. A line that fails comes back into it. */
  function submit(event: FormEvent) {
    event.preventDefault();
    if (!text.trim()) return;
    const lines = [...new Set([text, ...sent.current.lines])].slice(0, MOST_RECALLED);
    sent.current = { lines, at: -1, draft: "" };
    write("", false);
    setError("");
    if (isHelp(text)) return setHelping(true);
    send({ type: "line", text, ...speaking }).catch((failure: Error) => {
      setError(failure.message);
      setText((since) => (since ? `${text} ${since}` : text));
    });
  }

  function recall(step: number) {
    const { lines, at, draft } = sent.current;
    const to = at + step;
    if (to < -1 || to >= lines.length) return;
    sent.current = { lines, at: to, draft: at < 0 ? text : draft };
    write(lines[to] ?? draft, false);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>) {
    if (event.nativeEvent.isComposing) return;
    const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
    const tabbed = event.key === "Tab" && !event.shiftKey;
    const taken = tabbed ? offered[Math.max(active, 0)] : event.key === "Enter" && offered[active];
    if (taken) write(taken.line);
    else if (step && listed)
      setActive((Math.max(active, -step) + step + offered.length) % offered.length);
    else if (step) recall(-step);
    else if (event.key === "Escape" && listed) write(text, false);
    else if (event.key === "Escape") event.currentTarget.blur();
    else return;
    event.preventDefault();
  }

  return (
    <>
      <form className="row chat" onSubmit={submit}>
        <input
          ref={box}
          role="combobox"
          aria-label={t`Chat`}
          aria-keyshortcuts="/"
          aria-autocomplete="list"
          aria-expanded={listed}
          aria-controls={id}
          aria-activedescendant={offered[active] && `${id}-${active}`}
          placeholder={t`Talk, /r 3d, or /help`}
          autoComplete="off"
          enterKeyHint="send"
          maxLength={4000}
          value={text}
          onChange={(event) => write(event.target.value)}
          onKeyDown={onKeyDown}
          onBlur={() => setOpen(false)}
        />
        <button className="primary">{t`Send`}</button>
        <small className="speaking">
          {isCommand(text) &&
            who &&
            (target
              ? t`For ${{ name: who.name }}. Target: ${{ target: target.name }}`
              : t`For ${{ name: who.name }}`)}
        </small>
        {/* A tap leaves the focus, and a phone's keyboard, with the box. */}
        <ul
          id={id}
          ref={list}
          role="listbox"
          aria-label={t`Suggestions`}
          tabIndex={-1}
          hidden={!listed}
          onMouseDown={(event) => event.preventDefault()}
        >
          {offered.map(({ line, label, hint }, index) => (
            <li
              key={index}
              id={`${id}-${index}`}
              role="option"
              aria-selected={index === active}
              onClick={() => write(line)}
            >
              <b>{label}</b> <small>{hint}</small>
            </li>
          ))}
        </ul>
        <Alert>{error}</Alert>
      </form>
      {helping && <ChatHelp forms={known?.forms} onClose={() => setHelping(false)} />}
    </>
  );
}
