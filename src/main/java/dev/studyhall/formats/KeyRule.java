package dev.studyhall.formats;

import java.util.Locale;

/** How a key was read. A key that is not stated is in doubt, until an owner confirms its rule. The names are stored. */
public enum KeyRule {
    FIELD(true, "The file says for each option whether it is right"),
    MARK(true, "A mark on the option, as the file uses it"),
    LETTERS(true, "An answer that gives letters"),
    LETTERS_AND_REASON(true, "An answer that gives letters, and then a reason"),
    TEXT(true, "An answer that repeats the option"),
    NUMBERS(true, "An answer that gives numbers"),
    VERDICTS(true, "A reason for each option, which calls it right or wrong"),
    MORE_WORDS(false, "The answer goes on in words that could change it, and I took only the letters at its start"),
    LONE_MARK(false, "A mark that the rest of the file does not use"),
    COUNTING(false, "Too few answers show whether the numbers start at 0 or at 1"),
    KEY_ORDER(false, "An answer key that I could match to its questions only by their order"),
    SPLIT_OPTIONS(false, "Other text interrupts the question, so some options may be missing or belong to another"),
    UNCLEAR_OPTIONS(false, "An option may be missing, cut short, cut in two or joined to another"),
    FEW_FIT(false, "Most answers in this table name no option, so the columns may be read wrongly"),
    ANY_ONE(false, "Moodle accepts any one of the right options, but here all of them must be picked"),
    ALL_RIGHT(false, "Every option is marked right"),
    KEY_SHOWN(false, "Something in the question or an option still looks like its key");

    private final boolean stated;
    private final String description;

    KeyRule(boolean stated, String description) {
        this.stated = stated;
        this.description = description;
    }

    public boolean isStated() {
        return stated;
    }

    public String description() {
        return description;
    }

    /** As it is typed: "lone-mark". */
    public String word() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
}
