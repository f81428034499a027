package dev.studyhall.formats.field;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.platform.text.Words;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * What a column's heading or a field's name stands for.
 *
 * @param slot the letter or number of the option that it belongs to, or empty
 * @param rank among names for the same thing, the lowest is preferred
 */
public record FieldName(Role role, String slot, int rank) {
    public enum Role {
        STEM(
                "question|questiontext|questionstem|stem|questionprompt|questionbody|questioncontent|questionstatement|questionhtml|quizquestion"
                        + "|questiondescription|pregunta|frage|pergunta|domanda",
                "prompt|q|ques|questions|questiontitle|questionname|statement|problem",
                "text|body|content",
                "title|description|name"),
        SCENARIO("scenario|context|passage|casestudy"),
        CODE("code|codesnippet|snippet|codeblock|codeexample|questioncode"),
        OPTIONS(
                "(?:answer|possible|all|multiple)?(?:options|choices|alternatives|opts)(?:list)?|(?:possible|all)answers|answerlist|responses|variants|opciones",
                "answers",
                "option|choice|answeroption|answerchoice|optiontext|choicetext"),
        WRONG(
                "(?:incorrect|wrong|false|other|bad)(?:answer|option|choice|response)s?\\d?|(?:incorrect|wrong|distract[oe]r)s?\\d?"),
        KEY(
                "(?:is)?correct|(?:the)?(?:correct|right|good|true|best)(?:ans|answer|option|opt|choice|response|letter)s?(?:ids?|keys?|letters?|labels?)?\\d?"
                        + "|correct(?:ids?|keys?)|ans|answer|answer(?:keys?|letters?|ids?)|right|respuesta(?:correcta)?|antwort|richtigeantwort"
                        + "|mostvoted(?:answers?)?|(?:suggested|community|voted|official)answers?",
                "keys?|solutions?|label|target"),
        KEY_INDEX(
                "(?:(?:correct|right)(?:answer|option|choice)?s?|answer|solution)(?:index|indexes|indices|idx)",
                "(?:(?:correct|right)(?:answer|option|choice)?s?|answer|solution)(?:numbers?|num|no|positions?)"),
        KEY_TEXT("(?:correct|right)(?:answer|option|choice)?(?:text|value)|answertext"),
        REASONS(
                "(?:option|choice|answer)(?:explanations|feedbacks?|reasons|rationales)|explanations|rationales|reasons|why(?:wrong|otherswrong|incorrect)|(?:wrong|incorrect|distractor)explanations"),
        EXPLANATION(
                "(?:overall|general|answer|correct|correctanswer|detailed)?(?:explanation|rationale)(?:text|html|totheanswer)?|generalfeedback|explain",
                "feedback|why|reason|reasoning|justification|shortanswer|discussion|exp",
                "notes?|comments?"),
        TRAP("(?:common)?(?:exam)?(?:trap|pitfall|mistake)"),
        REFERENCES(
                "(?:reference|source|doc|documentation)s?(?:url|link)?s?|links?|urls?|learnmore|refs?|furtherreading"),
        DOMAIN(
                "domain|domainname|examdomain|knowledgearea",
                "category|categoryname",
                "topic|topicname",
                "subject|section|chapter|module|area"),
        OBJECTIVE("objective"),
        DIFFICULTY("difficulty|difficultylevel", "level"),
        AUTHOR("author|writtenby|createdby|submitter|contributor"),
        IMAGE("(?:question)?(?:image|img|picture|exhibit|diagram|figure|audio|media)s?(?:url|link|src|path|file)?"),
        IMAGE_ALT("(?:image|picture)alt|alttext"),
        CHECKED("checked"),
        TYPE("(?:question|q|item)?(?:type|kind)"),
        FIXED_ORDER("fixedorder"),
        SHUFFLE("shuffle(?:answers|options|choices)?"),
        OWN_ID("studyhallid"),
        OPTION_IDS("optionids"),
        CONCEPT("concept"),
        SET("set"),
        OPTION(
                "(?:answeroption|answerchoice|option|choice|answer|alternative|response|opt|ans|op|opcion)?([a-y]|\\d\\d?)(?:text)?|[ao](\\d)"),
        WHY("(?:explanation|feedback|why|reason|rationale)(?:for)?(?:option|answer|choice)?([a-y]|\\d\\d?)"
                + "|(?:option|answer|choice)?([a-y]|\\d\\d?)(?:explanation|feedback|why|reason|rationale)"),
        FLAG("(?:is)?(?:option|answer|choice)?([a-y]|\\d\\d?)(?:is)?correct|(?:is)?correct([a-y]|\\d\\d?)"),
        NONE();

        @SuppressWarnings("ImmutableEnumChecker") // An unmodifiable list.
        private final List<Pattern> names;

        Role(String... ranked) {
            names = Stream.of(ranked).map(Pattern::compile).toList();
        }
    }

    public static final FieldName NONE = new FieldName(Role.NONE, "", 0);

    /** Templates add advice to a name: "Question - max 120 characters", "Options, separated by |", "HTML of the…". */
    private static final Pattern ADVICE = Pattern.compile(
            "(?is)\\((?![a-y1-9]\\)).*|(?:\\s[-–—]\\s(?!.$)|[,\\n]|\\sseparated\\b).*|^html of (?:the )?");

    public static FieldName of(String name) {
        // "Question #" is a number, which without its # would read as the question.
        if (name.isBlank() || name.length() > 200 || name.strip().endsWith("#")) {
            return NONE;
        }
        String word = Words.squeezed(ADVICE.matcher(name.strip()).replaceAll(""));
        for (Role role : Role.values()) {
            for (int rank = 0; rank < role.names.size(); rank++) {
                Matcher found = role.names.get(rank).matcher(word);
                if (found.matches()) {
                    String slot = found.groupCount() == 0
                            ? ""
                            : requireNonNullElse(found.group(1), String.valueOf(found.group(2)));
                    return new FieldName(
                            role,
                            slot.replaceFirst("^0(?=\\d)", ""),
                            role == Role.KEY && word.matches(".*\\d") ? -1 : rank);
                }
            }
        }
        return NONE;
    }

    public boolean is(Role wanted) {
        return role == wanted;
    }

    /** "Correct answer 1" and "Correct answer 2" make one key between them. */
    boolean isPartOfKey() {
        return role == Role.KEY && rank < 0;
    }

    public boolean offersOptions() {
        return role == Role.OPTION || role == Role.OPTIONS || role == Role.WRONG;
    }

    public boolean givesKey() {
        return role == Role.KEY || role == Role.KEY_INDEX || role == Role.KEY_TEXT;
    }
}
