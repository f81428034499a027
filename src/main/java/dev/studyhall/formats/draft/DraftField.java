package dev.studyhall.formats.draft;

/** What a file can say of a question, apart from its options and its key. */
public enum DraftField {
    ID,
    STEM,
    EXPLANATION,
    TRAP,
    REFERENCES,
    DOMAIN,
    OBJECTIVE,
    DIFFICULTY,
    AUTHOR,
    IMAGE,
    IMAGE_ALT,
    CHECKED,
    OPTION_IDS,
    CONCEPT,
    SET
}
