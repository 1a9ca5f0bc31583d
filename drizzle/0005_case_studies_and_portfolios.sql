CREATE TABLE `artefacts` (
	`id` text PRIMARY KEY NOT NULL,
	`project_id` text NOT NULL,
	`place` text NOT NULL,
	`position` integer NOT NULL,
	`title` text DEFAULT '' NOT NULL,
	`caption` text DEFAULT '' NOT NULL,
	`alt` text DEFAULT '' NOT NULL,
	`url` text DEFAULT '' NOT NULL,
	`file_id` text,
	`captions_id` text,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `artefacts_project` ON `artefacts` (`project_id`,`position`);--> statement-breakpoint
ALTER TABLE `users` ADD `availability` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `users` ADD `is_out_of_search` integer DEFAULT false NOT NULL;--> statement-breakpoint
CREATE INDEX `users_out_of_search` ON `users` (`is_out_of_search`);--> statement-breakpoint
ALTER TABLE `projects` ADD `role` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `audience` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `kind` text DEFAULT '' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `measures` text DEFAULT '[]' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `process_template` text DEFAULT 'free' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `phases` text DEFAULT '{}' NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `position` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `is_lead` integer DEFAULT false NOT NULL;