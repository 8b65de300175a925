import type { ReactNode } from "react";

export function Section(props: {
  title: string;
  about?: ReactNode;
  actions?: ReactNode;
  children?: ReactNode;
}): ReactNode {
  const { title, about, actions, children } = props;
  return (
    <section
      id={title.replaceAll(" ", "-")}
      aria-label={title}
      className="scroll-mt-12 flex min-w-0 flex-col gap-3"
    >
      <div className="flex flex-wrap items-center gap-2">
        <div className="min-w-0 grow basis-40">
          <h2 className="flex min-h-7 items-center text-base font-semibold">{title}</h2>
          {about && <p className="max-w-2xl text-muted">{about}</p>}
        </div>
        {actions}
      </div>
      {children}
    </section>
  );
}
