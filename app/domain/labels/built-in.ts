const list = (names: string): string[] => names.trim().split(/\s*[,\n]\s*/);

export const BUILT_IN_TAGS = list(`
  Accessibility, Action Mapping, ADDIE, Adult Learning, Agile, Animation, Assessment Design, Blended Learning
  Bloom's Taxonomy, Branching Scenarios, Change Management, cmi5, Coaching, Compliance Training, Curriculum Design
  Customer Education, Data Analysis, Design Thinking, eLearning, Evaluation, Facilitation, Game-Based Learning
  Gamification, Graphic Design, Higher Education, Instructor-Led Training, Interactive Video, Job Aids, K-12
  Kirkpatrick Model, Leadership Development, Learning Analytics, Learning Objectives, LMS Administration
  Localization, Microlearning, Mobile Learning, Needs Analysis, Onboarding, Performance Support, Project Management
  Prototyping, Safety Training, Sales Enablement, SAM, Scenario-Based Learning, SCORM, Scriptwriting, Simulations
  Social Learning, Software Training, Storyboarding, Technical Writing, Universal Design for Learning, UX Design
  Video Production, Virtual Training, xAPI
`);

export const BUILT_IN_TOOLS = list(`
  Articulate Storyline, Articulate Rise, Articulate 360, Adobe Captivate, 7taps, Absorb LMS, Adapt, Adobe Acrobat
  Adobe After Effects, Adobe Audition, Adobe Illustrator, Adobe InDesign, Adobe Photoshop, Adobe Premiere Pro, Adobe XD
  Airtable, Asana, Audacity, Blackboard, Blender, Brightspace, Camtasia, Canva, Canvas, ChatGPT, Claude, Confluence
  Cornerstone, Descript, Docebo, dominKnow, Easygenerator, ElevenLabs, Elucidat, Evolve, eXeLearning, Figma, Genially
  GitHub, Gomo, Google Classroom, Google Docs, Google Slides, H5P, iSpring Suite, Jira, Kahoot, Lectora, Loom
  Mentimeter, Microsoft Excel, Microsoft PowerPoint, Microsoft Teams, Microsoft Word, Miro, Moodle, Notion, Powtoon
  SCORM Cloud, SharePoint, Slack, Snagit, Synthesia, TalentLMS, Trello, Twine, Unity, Vyond, Workday Learning, Zoom
`);

/** Other names that people use for a built-in tool, besides its name without the maker's. */
export const TOOL_ALIASES: Record<string, string> = {
  articulate: "Articulate 360",
  ispring: "iSpring Suite",
  premiere: "Adobe Premiere Pro",
  ppt: "Microsoft PowerPoint",
  "camtasia studio": "Camtasia",
  "canvas lms": "Canvas",
  "d2l brightspace": "Brightspace",
};
