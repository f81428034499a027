package dev.studyhall.formats;

import static java.util.Objects.requireNonNullElse;

import com.fasterxml.jackson.databind.JsonNode;
import dev.studyhall.core.question.Difficulty;
import dev.studyhall.core.question.Image;
import dev.studyhall.core.question.Option;
import dev.studyhall.core.question.Question;
import dev.studyhall.core.question.Reference;
import dev.studyhall.formats.draft.QuestionBuilder;
import java.util.List;
import java.util.Objects;

/** Reads one question of the bank format, and refuses one that could not be asked or graded. */
public final class BankQuestionReader {
    private BankQuestionReader() {}

    public static Question read(JsonNode node, String where) {
        BankFields fields = new BankFields(
                node,
                where,
                "id",
                "domain",
                "objective",
                "difficulty",
                "stem",
                "options",
                "explanation",
                "trap",
                "references",
                "checked",
                "fixedOrder",
                "image",
                "author",
                "concept",
                "set");
        String stem = fields.required("stem");
        List<Option> options = fields.each("options", (option, place) -> option(fields, option, place));
        check(fields, stem, options);
        String difficulty = fields.optional("difficulty");
        Question question = new Question(
                Objects.requireNonNullElseGet(fields.optional("id"), () -> QuestionBuilder.idFrom(stem, options)),
                fields.optional("domain"),
                fields.optional("objective"),
                difficulty == null
                        ? null
                        : Difficulty.named(difficulty)
                                .orElseThrow(() -> fields.fault("\"difficulty\" must be easy, medium or hard")),
                stem,
                options,
                fields.optional("explanation"),
                fields.optional("trap"),
                fields.each(
                        "references",
                        (reference, place) -> reference(fields.child(reference, "reference " + place, "title", "url"))),
                fields.date("checked"),
                fields.flag("fixedOrder"),
                fields.node("image")
                        .map(image -> image(fields.child(image, "image", "url", "alt")))
                        .orElse(null),
                fields.optional("author"),
                fields.optional("concept"),
                fields.optional("set"));
        question.labelFault().ifPresent(fault -> {
            throw fields.fault(fault);
        });
        return question;
    }

    private static Image image(BankFields image) {
        if (!image.webAddress("url").startsWith("https://")) {
            throw image.fault("\"url\" must start with https://");
        }
        return new Image(image.webAddress("url"), requireNonNullElse(image.optional("alt"), "Picture"));
    }

    private static Option option(BankFields question, JsonNode node, int place) {
        if (place > Question.MAX_OPTIONS) {
            throw question.fault("a question can have at most " + Question.MAX_OPTIONS + " options");
        }
        BankFields option = question.child(node, "option " + place, "id", "text", "correct", "why");
        return new Option(
                requireNonNullElse(option.optional("id"), Character.toString('a' + place - 1)),
                option.required("text"),
                option.flag("correct"),
                option.optional("why"));
    }

    private static Reference reference(BankFields reference) {
        String url = reference.webAddress("url");
        return new Reference(requireNonNullElse(reference.optional("title"), url), url);
    }

    private static void check(BankFields fields, String stem, List<Option> options) {
        if (options.size() < 2) {
            throw fields.fault("a question needs at least two options");
        }
        if (options.stream().noneMatch(Option::correct)) {
            throw fields.fault("no option is marked \"correct: true\"");
        }
        if (options.stream().map(Option::id).distinct().count() < options.size()) {
            throw fields.fault("two options have the same id");
        }
        if (QuestionBuilder.isTooLong(stem, options)) {
            throw fields.fault("the stem and options together pass " + Question.MAX_LENGTH
                    + " characters, which is more than one post can show");
        }
    }
}
