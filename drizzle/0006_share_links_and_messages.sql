CREATE TABLE `messages` (
	`id` text PRIMARY KEY NOT NULL,
	`recipient_id` text NOT NULL,
	`project_id` text,
	`share_link_id` text,
	`name` text NOT NULL,
	`email` text NOT NULL,
	`message` text DEFAULT '' NOT NULL,
	`is_read` integer DEFAULT false NOT NULL,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`recipient_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE set null,
	FOREIGN KEY (`share_link_id`) REFERENCES `share_links`(`id`) ON UPDATE no action ON DELETE set null
);
--> statement-breakpoint
CREATE INDEX `messages_recipient` ON `messages` (`recipient_id`,`is_read`);--> statement-breakpoint
CREATE INDEX `messages_project` ON `messages` (`project_id`);--> statement-breakpoint
CREATE INDEX `messages_link` ON `messages` (`share_link_id`);--> statement-breakpoint
CREATE TABLE `share_counts` (
	`link_id` text NOT NULL,
	`project_id` text NOT NULL,
	`day` text NOT NULL,
	`event` text NOT NULL,
	`count` integer NOT NULL,
	PRIMARY KEY(`link_id`, `project_id`, `day`, `event`),
	FOREIGN KEY (`link_id`) REFERENCES `share_links`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `share_links` (
	`id` text PRIMARY KEY NOT NULL,
	`owner_id` text NOT NULL,
	`label` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`expires_at` integer,
	`revoked_at` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`owner_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `share_links_owner` ON `share_links` (`owner_id`);--> statement-breakpoint
CREATE TABLE `shared_projects` (
	`alias` text PRIMARY KEY NOT NULL,
	`link_id` text NOT NULL,
	`project_id` text NOT NULL,
	`position` integer NOT NULL,
	FOREIGN KEY (`link_id`) REFERENCES `share_links`(`id`) ON UPDATE no action ON DELETE cascade,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `shared_projects_link` ON `shared_projects` (`link_id`,`project_id`);--> statement-breakpoint
CREATE INDEX `shared_projects_project` ON `shared_projects` (`project_id`);