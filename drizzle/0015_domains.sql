CREATE TABLE `domains` (
	`user_id` text PRIMARY KEY NOT NULL,
	`name` text NOT NULL,
	`proof` text,
	`findings` text,
	`checked_at` integer,
	`missing_since` integer,
	`created_at` integer NOT NULL,
	FOREIGN KEY (`user_id`) REFERENCES `users`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE INDEX `domains_name` ON `domains` (`name`);--> statement-breakpoint
CREATE UNIQUE INDEX `domains_proved` ON `domains` (`name`) WHERE "domains"."proof" is not null;