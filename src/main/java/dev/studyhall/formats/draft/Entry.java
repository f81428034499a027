package dev.studyhall.formats.draft;

import dev.studyhall.domain.typed.Words;
import dev.studyhall.formats.draft.Heading.Role;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;

/** The named values of one row or one JSON object, and the question that they make. */
public final class Entry {
    private static final Pattern OTHER_TYPE = Pattern.compile(
            "essay|match(?:ing)?|(?:re)?order(?:ing)?|sequence|numeric(?:al)?|short(?:answer)?|cloze"
                    + "|fill(?:in)?(?:the)?(?:blanks?)?|open(?:ended)?|poll|survey|draw|slide|drag(?:and)?drop|hotspot|free(?:text|response)|wordcloud|typeanswer");
    private static final Pattern SINGLE = Pattern.compile("single(?:choice|answer|select)?|radio");
    private static final Pattern NUMBER = Pattern.compile("(?i)(?:q|question)? ?\\d{1,6}");
    private static final Pattern NAME = Pattern.compile("[\\w .-]*+");
    private static final Set<String> NO_IMAGE = Set.of("none", "na", "n/a", "null", "no", "false", "0", "-");
    private static final Map<Role, Part> PARTS = Map.of(
            Role.TRAP, Part.TRAP,
            Role.DOMAIN, Part.DOMAIN,
            Role.DIFFICULTY, Part.DIFFICULTY,
            Role.AUTHOR, Part.AUTHOR,
            Role.IMAGE_ALT, Part.IMAGE_ALT,
            Role.CHECKED, Part.CHECKED,
            Role.EXPLANATION, Part.EXPLANATION);

    /** {@code listed} tells a real list from one value that may pack several. */
    record Value(Heading heading, List<String> texts, boolean listed) {
        String text() {
            return texts.size() == 1 ? texts.get(0) : String.join("\n", texts);
        }
    }

    private final Map<Role, List<Value>> values = new EnumMap<>(Role.class);
    private final List<Choice> choices = new ArrayList<>();

    public void put(Heading heading, String text) {
        values.computeIfAbsent(heading.role(), role -> new ArrayList<>()).add(new Value(heading, List.of(text), false));
    }

    public void put(Heading heading, List<String> texts) {
        values.computeIfAbsent(heading.role(), role -> new ArrayList<>()).add(new Value(heading, texts, true));
    }

    /** An option that came with a structure of its own. */
    public void put(Choice choice) {
        choices.add(choice);
    }

    List<Choice> choices() {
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
    public Draft draft(int line, Key.Form form) {
        boolean ownFormat = !all(Role.OWN_ID).isEmpty();
        Draft draft = ownFormat
                ? new Draft(line, Draft.Trait.VERBATIM)
                : new Draft(line, Draft.Trait.MAYBE_HTML, Draft.Trait.TYPED);
        draft.add(Part.STEM, best(Role.SCENARIO)).add(Part.STEM, stem()).add(Part.STEM, code());
        PARTS.forEach((role, part) -> draft.add(part, best(role)));
        if (!NO_IMAGE.contains(best(Role.IMAGE).strip().toLowerCase(Locale.ROOT))) {
            draft.add(Part.IMAGE, best(Role.IMAGE));
        }
        filled(Role.REFERENCES).forEach(value -> draft.add(Part.REFERENCES, value.text()));
        // In other people's files a "set" is a batch of questions, and a "concept" may be any length.
        if (ownFormat) {
            draft.add(Part.ID, best(Role.OWN_ID).strip())
                    .add(Part.OBJECTIVE, best(Role.OBJECTIVE))
                    .add(Part.OPTION_IDS, best(Role.OPTION_IDS))
                    .add(Part.CONCEPT, best(Role.CONCEPT))
                    .add(Part.SET, best(Role.SET));
        }
        if (Cells.flag(best(Role.FIXED_ORDER)).orElse(false)
                || (!best(Role.SHUFFLE).isBlank()
                        && !Cells.flag(best(Role.SHUFFLE)).orElse(true))) {
            draft.add(Draft.Trait.FIXED_ORDER);
        }
        for (Value type : filled(Role.TYPE)) {
            String word = Words.squeezed(type.text());
            if (OTHER_TYPE.matcher(word).matches()) {
                draft.skip(Skip.ofType(type.text().strip()));
            } else if (SINGLE.matcher(word).matches()) {
                draft.add(Draft.Trait.SINGLE_ANSWER);
            }
        }
        new EntryOptions(this, draft).read(ownFormat ? Key.Form.LABEL : form);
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
        return filled.get(
                        filled.size() > 1
                                        && NUMBER.matcher(filled.get(0).text()).matches()
                                ? 1
                                : 0)
                .text();
    }

    /** A field called "code" can also be a course's. */
    private String code() {
        String code = best(Role.CODE);
        return NAME.matcher(code).matches()
                ? ""
                : code.contains("```") ? code : "```\n" + code.stripTrailing() + "\n```";
    }
}
