package dev.studyhall.formats.field;

import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.draft.StatedKey;
import dev.studyhall.formats.field.FieldName.Role;
import dev.studyhall.formats.input.Vocabulary;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;

/** The named values of one row or one JSON object, and the question that they make. */
public final class NamedValues {
    private static final Pattern OTHER_TYPE = Vocabulary.pattern("value.other_type");
    private static final Pattern SINGLE = Vocabulary.pattern("value.single_type");

    private static final Pattern NUMBER = Pattern.compile("(?i)(?:q|question)? ?\\d{1,6}");
    private static final Pattern NAME = Pattern.compile("[\\w .-]*+");
    private static final Pattern NO_IMAGE = Vocabulary.pattern("value.no_image");

    private static final Map<Role, DraftField> PARTS = Map.of(
            Role.TRAP, DraftField.TRAP,
            Role.DOMAIN, DraftField.DOMAIN,
            Role.DIFFICULTY, DraftField.DIFFICULTY,
            Role.AUTHOR, DraftField.AUTHOR,
            Role.IMAGE_ALT, DraftField.IMAGE_ALT,
            Role.CHECKED, DraftField.CHECKED,
            Role.EXPLANATION, DraftField.EXPLANATION);

    /** {@code listed} tells a real list from one value that may pack several. */
    record Value(FieldName heading, List<String> texts, boolean listed) {
        String text() {
            return texts.size() == 1 ? texts.get(0) : String.join("\n", texts);
        }
    }

    private final Map<Role, List<Value>> values = new EnumMap<>(Role.class);
    private final List<DraftOption> choices = new ArrayList<>();

    public void put(FieldName heading, String text) {
        values.computeIfAbsent(heading.role(), role -> new ArrayList<>()).add(new Value(heading, List.of(text), false));
    }

    public void put(FieldName heading, List<String> texts) {
        values.computeIfAbsent(heading.role(), role -> new ArrayList<>()).add(new Value(heading, texts, true));
    }

    /** An option that came with a structure of its own. */
    public void put(DraftOption choice) {
        choices.add(choice);
    }

    List<DraftOption> choices() {
        return choices;
    }

    List<Value> all(Role role) {
        return new ArrayList<>(values.getOrDefault(role, List.of()));
    }

    List<Value> filled(Role role) {
        List<Value> found = all(role);
        found.removeIf(value -> value.text().isBlank());
        found.sort(Comparator.comparingInt(value -> value.heading().rank()));
        return found;
    }

    private String best(Role role) {
        List<Value> found = filled(role);
        return found.isEmpty() ? "" : found.get(0).text();
    }

    /** {@code form} is what the file's layout says of a key whose heading says nothing. */
    public QuestionDraft draft(int line, StatedKey.Form form) {
        boolean ownFormat = !all(Role.OWN_ID).isEmpty();
        QuestionDraft draft = ownFormat
                ? new QuestionDraft(line, QuestionDraft.Trait.VERBATIM)
                : new QuestionDraft(line, QuestionDraft.Trait.MAYBE_HTML, QuestionDraft.Trait.TYPED);
        draft.add(DraftField.STEM, best(Role.SCENARIO))
                .add(DraftField.STEM, stem())
                .add(DraftField.STEM, code());
        PARTS.forEach((role, part) -> draft.add(part, best(role)));
        if (!NO_IMAGE.matcher(best(Role.IMAGE).strip()).matches()) {
            draft.add(DraftField.IMAGE, best(Role.IMAGE));
        }
        filled(Role.REFERENCES).forEach(value -> draft.add(DraftField.REFERENCES, value.text()));
        // In other people's files a "set" is a batch of questions, and a "concept" may be any length.
        if (ownFormat) {
            draft.add(DraftField.ID, best(Role.OWN_ID).strip())
                    .add(DraftField.OBJECTIVE, best(Role.OBJECTIVE))
                    .add(DraftField.OPTION_IDS, best(Role.OPTION_IDS))
                    .add(DraftField.CONCEPT, best(Role.CONCEPT))
                    .add(DraftField.SET, best(Role.SET));
        }
        if (CellValues.flag(best(Role.FIXED_ORDER)).orElse(false) || CellValues.isOff(best(Role.SHUFFLE))) {
            draft.add(QuestionDraft.Trait.FIXED_ORDER);
        }
        for (Value type : filled(Role.TYPE)) {
            String word = Words.squeezed(type.text());
            if (OTHER_TYPE.matcher(word).matches()) {
                draft.skip(SkipException.ofType(type.text().strip()));
            } else if (SINGLE.matcher(word).matches()) {
                draft.add(QuestionDraft.Trait.SINGLE_ANSWER);
            }
        }
        new OptionFinder(this, draft).read(ownFormat ? StatedKey.Form.LABEL : form);
        return draft;
    }

    /** A column called "Question" can hold the question's number, beside one that holds its text. */
    private String stem() {
        List<Value> named = all(Role.STEM);
        int best =
                named.stream().mapToInt(value -> value.heading().rank()).min().orElse(0);
        List<Value> filled = filled(Role.STEM);
        if (filled.isEmpty() || filled.get(0).heading().rank() > best) {
            return "";
        }
        boolean onlyNumber =
                filled.size() > 1 && NUMBER.matcher(filled.get(0).text()).matches();
        return filled.get(onlyNumber ? 1 : 0).text();
    }

    /** A field called "code" can also be a course's. */
    private String code() {
        String code = best(Role.CODE);
        return NAME.matcher(code).matches()
                ? ""
                : code.contains("```") ? code : "```\n" + code.stripTrailing() + "\n```";
    }
}
