import { ArrowUpRight, FileText, Mail } from "lucide-react";
import { AVAILABILITIES, type Profile } from "~/domain/portfolios/views";
import { Anchor } from "~/ui/anchor";
import { Avatar } from "./avatar";
import { Brand } from "./look";

export function Banner({ profile: { banner }, isEager = true }: { profile: Profile; isEager?: boolean }) {
  return (
    banner && (
      <img
        {...banner}
        className="banner"
        alt=""
        sizes="(min-width: 72rem) 70rem, 100vw"
        loading={isEager ? "eager" : "lazy"}
      />
    )
  );
}

export function PortfolioHeader({ profile, Heading = "h1" }: { profile: Profile; Heading?: "h1" | "p" }) {
  const { name, title, pitch, availability, messagePath, resume, look } = profile;
  // A logo that is only a mark stands where the photo would.
  const isMark =
    !profile.avatar && !look.wordmark && look.logo && (look.logo.width ?? 0) <= 1.5 * (look.logo.height ?? 0);
  return (
    <header className="portfolio-header">
      {!isMark && <Brand look={look} />}
      <div className="portfolio-name">
        {isMark && <Brand look={look} />}
        {(profile.avatar || !look.logo) && <Avatar designer={profile} size="large" />}
        <div>
          <Heading className="portfolio-title" dir="auto" data-long={name.length > 30 || undefined}>
            {name}
          </Heading>
          {title && (
            <p className="portfolio-role" dir="auto">
              {title}
            </p>
          )}
        </div>
      </div>
      {pitch && (
        <p className="pitch" dir="auto" data-long={pitch.length > 110 || undefined}>
          {pitch}
        </p>
      )}
      <div className="contact-links">
        {messagePath && (
          <Anchor to={messagePath} className="button primary" rel="nofollow">
            <Mail aria-hidden /> Send a message
          </Anchor>
        )}
        {resume && (
          <a href="#resume" className="button">
            <FileText aria-hidden /> See my resume
          </a>
        )}
        <ContactLink label="LinkedIn" address={profile.linkedin} />
        <ContactLink label="Website" address={profile.website} />
        {availability && (
          <span className="availability" data-busy={availability === "busy" || undefined}>
            {AVAILABILITIES[availability]}
          </span>
        )}
      </div>
    </header>
  );
}

function ContactLink({ label, address }: { label: string; address: string }) {
  if (!/^https?:\/\//i.test(address)) return address ? <span>{`${label}: ${address}`}</span> : null;
  return (
    <a href={address} rel="me nofollow noopener" target="_blank">
      {label} <ArrowUpRight aria-hidden />
    </a>
  );
}
