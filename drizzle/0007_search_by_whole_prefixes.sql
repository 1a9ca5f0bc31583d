-- The next start fills both tables again. A prefix with no index of its own is merged from every match at each query.
DROP TABLE `project_search`;
--> statement-breakpoint
CREATE VIRTUAL TABLE `project_search` USING fts5(words, content='', contentless_delete=1, tokenize='ascii', prefix='1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16');
--> statement-breakpoint
DROP TABLE `designer_search`;
--> statement-breakpoint
CREATE VIRTUAL TABLE `designer_search` USING fts5(words, content='', contentless_delete=1, tokenize='ascii', prefix='1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16');
