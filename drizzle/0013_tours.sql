CREATE TABLE `course_places` (
	`package_id` text PRIMARY KEY NOT NULL,
	`version` integer NOT NULL,
	`places` text NOT NULL,
	FOREIGN KEY (`package_id`) REFERENCES `packages`(`id`) ON UPDATE no action ON DELETE cascade
);
--> statement-breakpoint
CREATE TABLE `stops` (
	`project_id` text NOT NULL,
	`id` text NOT NULL,
	`position` integer NOT NULL,
	`title` text NOT NULL,
	`note` text DEFAULT '' NOT NULL,
	`picture_id` text,
	`alt` text DEFAULT '' NOT NULL,
	`place_id` text,
	`place_title` text DEFAULT '' NOT NULL,
	`made_in` text NOT NULL,
	`arrival` text,
	`checked_in` text DEFAULT '' NOT NULL,
	`snapshot` text,
	PRIMARY KEY(`project_id`, `id`),
	FOREIGN KEY (`project_id`) REFERENCES `projects`(`id`) ON UPDATE no action ON DELETE cascade
);
