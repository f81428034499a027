package dev.studyhall.core.question;

import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A question as its bank has it. All prose is CommonMark.
 *
 * @param concept what it tests, which may give the key away
 * @param set shared by twins: questions with the same options and different keys
 */
public record Question(
        String id,
        @Nullable String domain,
        @Nullable String objective,
        @Nullable Difficulty difficulty,
        String stem,
        List<Option> options,
        @Nullable String explanation,
        @Nullable String trap,
        List<Reference> references,
        @Nullable LocalDate checked,
        boolean fixedOrder,
        @Nullable Image image,
        @Nullable String author,
        @Nullable String concept,
        @Nullable String set) {

    /** The most buttons that Slack puts in a row. */
    public static final int MAX_OPTIONS = 25;

    /** Characters in the stem and options together: a post is one message, and shows them all. */
    public static final int MAX_LENGTH = 6_000;

    /** Characters in a concept, and in a set's name. */
    public static final int MAX_LABEL = 60;

    private static final Pattern POSITION = Pattern.compile(String.join(
            "|",
            "(?i:\\b(all|none|both|neither|any|either|one|two) of (the (above|below|preceding|previous)|these( options| answers| choices|\\W*$)))",
            "(?i:\\b(all|none|both|neither|options?|answers?|choices?) (the )?(above|below)\\b)",
            "(?i:\\b(first|second|third|fourth|fifth|last|previous|next) (option|choice)\\b)",
            "(?i:\\b(option|answer|choice)s?) \\(?([A-Y]|[1-9][0-9]?)\\b",
            "\\b[A-H]\\)?(,| and| or| nor| &) \\(?[A-H]\\b",
            "(?i:^(both )?\\(?[a-h]\\)?(,| and| or| &) \\(?[a-h]\\b)",
            "\\b[A-H] is (correct|incorrect|right|wrong)\\b"));

    public Question {
        options = List.copyOf(options);
        references = List.copyOf(references);
    }

    /** The ids of the right options. */
    public Set<String> key() {
        return options.stream().filter(Option::correct).map(Option::id).collect(Collectors.toUnmodifiableSet());
    }

    /** Whether shuffling would change the meaning, as it does for "A and C" or "all of the above". */
    public boolean keepsOrder() {
        return fixedOrder || positionReference().isPresent();
    }

    /** The first words that refer to an option by its letter or place. */
    public Optional<String> positionReference() {
        return texts().flatMap(text -> POSITION.matcher(text).results())
                .map(MatchResult::group)
                .findFirst();
    }

    /** All of its prose. */
    public Stream<String> texts() {
        return Stream.concat(
                        Stream.of(stem, explanation, trap, concept),
                        options.stream().flatMap(option -> Stream.of(option.text(), option.why())))
                .filter(Objects::nonNull);
    }

    /** Whether a member would have read the same thing, so that a later version's key and reasons apply to this one. */
    public boolean asksTheSameAs(Question later) {
        return stem.equals(later.stem)
                && Objects.equals(image, later.image)
                && offersTheSameAs(later)
                && canShow(later);
    }

    /** Whether a later version makes sense in whichever order this one's options were shown. */
    public boolean canShow(Question later) {
        return hasOptionIdsOf(later)
                && (later.positionReference().isEmpty()
                        || (keepsOrder()
                                && LetteredQuestion.asWritten(this)
                                        .order()
                                        .equals(LetteredQuestion.asWritten(later)
                                                .order())));
    }

    /** Whether it has the same options, and as many of them are to be chosen. */
    public boolean offersTheSameAs(Question other) {
        return wording().equals(other.wording()) && key().size() == other.key().size();
    }

    public boolean hasOptionIdsOf(Question other) {
        return wording().keySet().equals(other.wording().keySet());
    }

    public boolean isTwinOf(Question other) {
        return set != null && set.equals(other.set);
    }

    /** The texts of the right options, which compare across questions where ids do not. */
    public Set<String> keyTexts() {
        return options.stream().filter(Option::correct).map(Option::text).collect(Collectors.toUnmodifiableSet());
    }

    /** Why its concept or its set's name cannot be used. */
    public Optional<String> labelFault() {
        return Stream.of(concept, set).anyMatch(it -> it != null && it.codePointCount(0, it.length()) > MAX_LABEL)
                ? Optional.of("a concept or a set can have at most " + MAX_LABEL + " characters")
                : Optional.empty();
    }

    public Question withId(String newId) {
        return copy(newId, domain, objective, options, explanation, trap, checked, concept, set);
    }

    public Question filedUnder(@Nullable String newDomain, @Nullable String newObjective) {
        return copy(id, newDomain, newObjective, options, explanation, trap, checked, concept, set);
    }

    public Question withOptions(List<Option> newOptions) {
        return copy(id, domain, objective, newOptions, explanation, trap, checked, concept, set);
    }

    public Question labelled(@Nullable String newConcept, @Nullable String newSet) {
        return copy(id, domain, objective, options, explanation, trap, checked, newConcept, newSet);
    }

    /** With other reasons, which nobody has checked against the references. */
    public Question explained(@Nullable String newExplanation, @Nullable String newTrap) {
        return copy(id, domain, objective, options, newExplanation, newTrap, null, concept, set);
    }

    /** With the components that an edit can replace. */
    private Question copy(
            String id,
            @Nullable String domain,
            @Nullable String objective,
            List<Option> options,
            @Nullable String explanation,
            @Nullable String trap,
            @Nullable LocalDate checked,
            @Nullable String concept,
            @Nullable String set) {
        return new Question(
                id,
                domain,
                objective,
                difficulty,
                stem,
                options,
                explanation,
                trap,
                references,
                checked,
                fixedOrder,
                image,
                author,
                concept,
                set);
    }

    private Map<String, String> wording() {
        return options.stream().collect(Collectors.toMap(Option::id, Option::text));
    }
}
