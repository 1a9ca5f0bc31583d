CREATE TABLE `admin_log` (
	`number` integer PRIMARY KEY AUTOINCREMENT NOT NULL,
	`actor` text NOT NULL,
	`act` text NOT NULL,
	`created_at` integer NOT NULL
);
--> statement-breakpoint
CREATE TABLE `secret_links` (
	`id` text PRIMARY KEY NOT NULL,
	`token_digest` text NOT NULL,
	`purpose` text NOT NULL,
	`user_id` text,
	`uses` integer DEFAULT 0 NOT NULL,
	`created_at` integer NOT NULL,
	`expires_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE UNIQUE INDEX `secret_links_tokenDigest_unique` ON `secret_links` (`token_digest`);--> statement-breakpoint
CREATE INDEX `secret_links_user` ON `secret_links` (`user_id`);--> statement-breakpoint
CREATE TABLE `settings` (
	`name` text PRIMARY KEY NOT NULL,
	`value` text NOT NULL
);
--> statement-breakpoint
ALTER TABLE `sessions` ADD `acting_as_id` text;--> statement-breakpoint
ALTER TABLE `projects` ADD `is_hidden` integer DEFAULT false NOT NULL;