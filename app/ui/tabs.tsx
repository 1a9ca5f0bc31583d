import { useLocation } from "@remix-run/react";
import { ArrowRight } from "lucide-react";
import { createContext, type KeyboardEvent, type ReactNode, useContext, useEffect, useState } from "react";

export interface Tab {
  /** Also the hash that selects it. */
  id: string;
  label: string;
  content: ReactNode;
}

interface TabsProps {
  label: string;
  tabs: Tab[];
  /** Ends each panel with a link to the next. */
  leadsOn?: boolean;
}

/** True in pages that will never be given our scripts. */
export const StackedTabs = createContext(false);

const SHOW = "show-tab";

/** Chooses a tab without moving the focus to it. */
export function showTab(id: string): void {
  history.replaceState(history.state, "", `#${id}`);
  dispatchEvent(new Event(SHOW));
}

/** Without scripts, and in print, the panels are stacked sections and the tabs are links to them. */
export function Tabs(props: TabsProps) {
  if (!useContext(StackedTabs)) return <LiveTabs {...props} />;
  return (
    <div className="tabs stacked">
      <TabLinks {...props} />
      {props.tabs.map((tab) => (
        <section key={tab.id} id={tab.id} className="tab-panel">
          <h2 className="tab-heading">{tab.label}</h2>
          {tab.content}
        </section>
      ))}
    </div>
  );
}

function TabLinks({ label, tabs }: TabsProps) {
  if (tabs.length < 2) return null;
  return (
    <nav className="tab-list" aria-label={label}>
      {tabs.map((tab) => (
        <a key={tab.id} href={`#${tab.id}`}>
          {tab.label}
        </a>
      ))}
    </nav>
  );
}

function LiveTabs({ label, tabs, leadsOn }: TabsProps) {
  const { key } = useLocation();
  const [hash, setHash] = useState<string>();
  // biome-ignore lint/correctness/useExhaustiveDependencies: a move within the app changes the hash without an event
  useEffect(() => {
    const read = (): void => setHash(location.hash.slice(1));
    read();
    // A link at the foot of one panel leads to the top of the next.
    const follow = (): void => {
      read();
      const tab = document.getElementById(`${location.hash.slice(1)}-tab`);
      tab?.focus({ preventScroll: true });
      tab?.scrollIntoView({ block: "nearest" });
    };
    addEventListener("hashchange", follow);
    addEventListener(SHOW, read);
    return () => {
      removeEventListener("hashchange", follow);
      removeEventListener(SHOW, read);
    };
  }, [key]);

  const scripted = hash !== undefined;
  const current = tabs.find((tab) => tab.id === hash) ?? tabs[0];
  const tabbed = scripted && tabs.length > 1;

  function select(id: string): void {
    showTab(id);
    document.getElementById(`${id}-tab`)?.focus();
  }

  function onKeyDown(event: KeyboardEvent, index: number): void {
    const moves: Record<string, number> = {
      ArrowLeft: index - 1,
      ArrowRight: (index + 1) % tabs.length,
      Home: 0,
      End: -1,
    };
    const next = event.key in moves ? tabs.at(moves[event.key] ?? 0) : undefined;
    if (!next) return;
    event.preventDefault();
    select(next.id);
  }

  return (
    <div className="tabs" data-live={scripted || undefined}>
      {tabbed && (
        <div className="tab-list" role="tablist" aria-label={label}>
          {tabs.map((tab, index) => (
            <button
              key={tab.id}
              id={`${tab.id}-tab`}
              type="button"
              role="tab"
              aria-controls={tab.id}
              aria-selected={tab === current}
              tabIndex={tab === current ? 0 : -1}
              onClick={() => select(tab.id)}
              onKeyDown={(event) => onKeyDown(event, index)}
            >
              {tab.label}
            </button>
          ))}
        </div>
      )}
      {!scripted && <TabLinks label={label} tabs={tabs} />}
      {tabs.map((tab, index) => (
        <div
          key={tab.id}
          id={tab.id}
          className="tab-panel"
          data-inactive={tab !== current || undefined}
          {...(tabbed && { role: "tabpanel", "aria-labelledby": `${tab.id}-tab` })}
        >
          <h2 className="tab-heading">{tab.label}</h2>
          {tab.content}
          {tabbed && leadsOn && tabs[index + 1] && (
            <a className="read-on" href={`#${tabs[index + 1]?.id}`}>
              Next: {tabs[index + 1]?.label} <ArrowRight aria-hidden />
            </a>
          )}
        </div>
      ))}
    </div>
  );
}
