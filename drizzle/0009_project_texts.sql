CREATE TABLE `project_texts` (
	`project_id` text PRIMARY KEY NOT NULL,
	`content` text DEFAULT '' NOT NULL,
	`process_details` text DEFAULT '' NOT NULL,
	`impact_summary` text DEFAULT '' NOT NULL,
	`phases` text DEFAULT '{}' NOT NULL,
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `check_ups` (
	`package_id` text NOT NULL,
	`task` text NOT NULL,
	`made_for` text NOT NULL,
	`result` text NOT NULL,
	PRIMARY KEY(`package_id`, `task`),
	FOREIGN KEY (`package_id`) REFERENCES `packages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
ALTER TABLE `projects` ADD `text_bytes` integer DEFAULT 0 NOT NULL;--> statement-breakpoint
ALTER TABLE `projects` ADD `is_importing` integer DEFAULT false NOT NULL;--> statement-breakpoint
INSERT INTO `project_texts` (`project_id`, `content`, `process_details`, `impact_summary`, `phases`)
SELECT `id`, `content`, `process_details`, `impact_summary`, `phases` FROM `projects`;--> statement-breakpoint
UPDATE `projects` SET `text_bytes` = 200
	+ octet_length(title || description || client || role || audience || url || image_url || tags || tools || measures)
	+ octet_length(content) + octet_length(process_details) + octet_length(impact_summary) + octet_length(phases)
	+ (SELECT total(200 + octet_length(a.title || a.caption || a.alt || a.url)) FROM artefacts a WHERE a.project_id = projects.id)
	+ (SELECT total(octet_length(outline)) FROM packages WHERE project_id = projects.id);--> statement-breakpoint
ALTER TABLE `projects` DROP COLUMN `content`;--> statement-breakpoint
ALTER TABLE `projects` DROP COLUMN `process_details`;--> statement-breakpoint
ALTER TABLE `projects` DROP COLUMN `impact_summary`;--> statement-breakpoint
ALTER TABLE `projects` DROP COLUMN `phases`;--> statement-breakpoint
CREATE INDEX `files_usage` ON `files` (`owner_id`,`state`,`bytes`);