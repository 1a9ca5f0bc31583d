import { ArrowRight, Mail } from "lucide-react";
import type { Designer } from "~/domain/portfolios/views";
import type { ProjectCard } from "~/domain/projects/views";
import { Anchor } from "~/ui/anchor";
import { Avatar } from "../portfolios/avatar";
import { Card } from "./card";

export function ProjectEnd({ designer, next }: { designer: Designer; next: ProjectCard | null }) {
  const name = <bdi>{designer.name}</bdi>;
  return (
    <div className="project-end">
      {next && (
        <section className="next-project">
          <h2 className="eyebrow">Next project</h2>
          <Card project={{ ...next, isLead: false, tags: [] }} />
        </section>
      )}
      <section className="write-to" aria-label="The designer">
        <Avatar designer={designer} />
        {designer.messagePath && (
          <Anchor to={designer.messagePath} className="button primary" rel="nofollow">
            <Mail aria-hidden /> <span>Write to {name}</span>
          </Anchor>
        )}
        <Anchor to={designer.path} className="read-on">
          <span>More from {name}</span> <ArrowRight aria-hidden />
        </Anchor>
      </section>
    </div>
  );
}
