CREATE TABLE `comments` (
	`id` text PRIMARY KEY NOT NULL,
	`review_id` text NOT NULL,
	`parent_id` text,
	`reviewer_id` text,
	`name` text NOT NULL,
	`text` text NOT NULL,
	`picture_id` text,
	`version` integer NOT NULL,
	`place` text DEFAULT '' NOT NULL,
	`place_title` text DEFAULT '' NOT NULL,
	`seconds` real,
	`page` integer,
	`scroll` real,
	`x` real,
	`y` real,
	`created_at` integer NOT NULL,
	`edited_at` integer,
	`resolved_at` integer,
	`made_in` text DEFAULT '' NOT NULL,
	`snapshot` text,
	FOREIGN KEY (`review_id`) REFERENCES `reviews`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`parent_id`) REFERENCES `comments`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`reviewer_id`) REFERENCES `reviewers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `comments_review` ON `comments` (`review_id`,`created_at`);--> statement-breakpoint
CREATE INDEX `comments_parent` ON `comments` (`parent_id`);--> statement-breakpoint
CREATE INDEX `comments_reviewer` ON `comments` (`reviewer_id`);--> statement-breakpoint
CREATE TABLE `reviewers` (
	`id` text PRIMARY KEY NOT NULL,
	`review_id` text NOT NULL,
	`key_hash` text NOT NULL,
	`name` text NOT NULL,
	`email` text DEFAULT '' NOT NULL,
	`is_confirmed` integer DEFAULT false NOT NULL,
	`mailed_at` integer NOT NULL,
	`is_muted` integer DEFAULT false NOT NULL,
	`is_reminded` integer DEFAULT false NOT NULL,
	FOREIGN KEY (`review_id`) REFERENCES `reviews`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `reviewers_key` ON `reviewers` (`review_id`,`key_hash`);--> statement-breakpoint
CREATE TABLE `reviews` (
	`id` text PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL,
	`project_id` text NOT NULL,
	`label` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`due_at` integer,
	`closed_at` integer,
	`seen_at` integer NOT NULL,
	`mailed_at` integer NOT NULL,
	`is_muted` integer DEFAULT false NOT NULL,
	`is_reminded` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `reviews_owner` ON `reviews` (`owner_id`);--> statement-breakpoint
CREATE INDEX `reviews_project` ON `reviews` (`project_id`);--> statement-breakpoint
CREATE TABLE `verdicts` (
	`id` text PRIMARY KEY NOT NULL,
	`review_id` text NOT NULL,
	`reviewer_id` text NOT NULL,
	`name` text NOT NULL,
	`version` integer NOT NULL,
	`outcome` text NOT NULL,
	`testimonial` text DEFAULT '' NOT NULL,
	`role` text DEFAULT '' NOT NULL,
	`has_consent` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`review_id`) REFERENCES `reviews`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`reviewer_id`) REFERENCES `reviewers`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `verdicts_review` ON `verdicts` (`review_id`,`created_at`);--> statement-breakpoint
CREATE UNIQUE INDEX `verdicts_reviewer` ON `verdicts` (`reviewer_id`,`version`);--> statement-breakpoint
ALTER TABLE `projects` ADD `version` integer DEFAULT 1 NOT NULL;