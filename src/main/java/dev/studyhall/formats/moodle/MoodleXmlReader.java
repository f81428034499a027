package dev.studyhall.formats.moodle;

import dev.studyhall.core.question.Question;
import dev.studyhall.formats.draft.CellValues;
import dev.studyhall.formats.draft.DraftCollector;
import dev.studyhall.formats.draft.DraftField;
import dev.studyhall.formats.draft.DraftOption;
import dev.studyhall.formats.draft.QuestionDraft;
import dev.studyhall.formats.draft.SkipException;
import dev.studyhall.formats.input.SourceFile;
import dev.studyhall.formats.input.XmlStream;
import dev.studyhall.platform.OperatorException;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Moodle's XML export. */
public final class MoodleXmlReader {
    private record Text(String text, String format) {
        static final Text NONE = new Text("", "plain");

        String converted() {
            return MoodleValues.text(text, format);
        }
    }

    private record Answer(Text text, String fraction, Text feedback) {}

    private static final Pattern OPENING = Pattern.compile("(?i)\\s*+(?:<\\?xml|<!DOCTYPE\\s+quiz|<quiz[\\s>])");
    private static final Set<String> UNCLOSED = Set.of("", "text", "br", "img");

    private final XmlStream xml;
    private final DraftCollector collector;
    private String category = "";

    private MoodleXmlReader(XmlStream xml, DraftCollector collector) {
        this.xml = xml;
        this.collector = collector;
    }

    public static Optional<String> read(SourceFile file, DraftCollector collector) {
        String head = file.text().head();
        if (!OPENING.matcher(head).lookingAt() && !(head.startsWith("<!--") && head.contains("<quiz>"))) {
            return Optional.empty();
        }
        try (BufferedReader text = file.text().reader()) {

            // A parser refuses space before the declaration, which pasting adds.
            for (text.mark(1); Character.isWhitespace(text.read()); text.mark(1)) {}
            text.reset();
            new MoodleXmlReader(new XmlStream(text), collector).questions();
            return Optional.of("Moodle XML");
        } catch (OperatorException fault) {
            throw fault;
        } catch (XMLStreamException | IOException | RuntimeException malformed) {
            // The parser reports some errors unchecked, when it comes to the text.
            String near = malformed instanceof XMLStreamException it && it.getLocation() != null
                    ? " near line " + it.getLocation().getLineNumber()
                    : "";
            throw new OperatorException(
                    "The file is not valid XML" + near + ". Export it from Moodle again.", malformed);
        }
    }

    private void questions() throws XMLStreamException {
        while (xml.next()) {
            if (xml.opened().equalsIgnoreCase("question")) {
                question(xml.line(), xml.attribute("type").strip().toLowerCase(Locale.ROOT));
            }
        }
    }

    private void question(int line, String type) throws XMLStreamException {
        Map<String, Text> fields = new HashMap<>();
        List<Answer> answers = new ArrayList<>();
        for (int level = xml.depth(); xml.nextWithin(level); ) {
            String name = xml.depth() == level + 1 ? xml.opened().toLowerCase(Locale.ROOT) : "";
            switch (name) {
                case "answer" -> {
                    Answer answer = answer();
                    if (answers.size() <= Question.MAX_OPTIONS) {
                        answers.add(answer);
                    }
                }
                case "category", "name", "questiontext", "generalfeedback", "single", "shuffleanswers", "image" ->
                    fields.put(name, field());
                default -> {}
            }
        }
        if (type.equals("category")) {
            category = MoodleValues.category(
                    fields.getOrDefault("category", Text.NONE).text());
        } else {
            String domain = category;
            collector.addLazily(
                    () -> draft(new QuestionDraft(line).add(DraftField.DOMAIN, domain), type, fields, answers));
        }
    }

    private Answer answer() throws XMLStreamException {
        String fraction = xml.attribute("fraction");
        String format = xml.attribute("format");
        Text text = Text.NONE;
        Text feedback = Text.NONE;
        for (int level = xml.depth(); xml.nextWithin(level); ) {
            if (xml.opened().equalsIgnoreCase("text")) {
                text = new Text(content(), format);
            } else if (xml.opened().equalsIgnoreCase("feedback")) {
                feedback = field();
            }
        }
        return new Answer(text, fraction, feedback);
    }

    private Text field() throws XMLStreamException {
        String format = xml.attribute("format");
        return new Text(content().strip(), format);
    }

    /** Tags that were typed in without escaping are kept as HTML. Attached files are passed over. */
    private String content() throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int level = xml.depth(); xml.nextWithin(level); ) {
            if (xml.opened().equalsIgnoreCase("file")) {
                for (int file = xml.depth(); xml.nextWithin(file); ) {}
            } else if (xml.isText()) {
                text.append(collector.isKeeping() ? xml.text() : "");
            } else if (!xml.opened().isEmpty() && !xml.opened().equalsIgnoreCase("text")) {
                text.append('<')
                        .append(xml.opened())
                        .append(xml.opened().equals("img") ? " src=\"" + xml.attribute("src") + "\">" : ">");
            } else if (!UNCLOSED.contains(xml.closed().toLowerCase(Locale.ROOT))) {
                text.append("</").append(xml.closed()).append('>');
            }
        }
        return text.toString();
    }

    private static QuestionDraft draft(
            QuestionDraft draft, String type, Map<String, Text> fields, List<Answer> answers) {
        Function<String, Text> field = name -> fields.getOrDefault(name, Text.NONE);
        try {
            draft.set(DraftField.STEM, field.apply("name").text());
            draft.set(DraftField.STEM, field.apply("questiontext").converted());
            if (!Set.of("multichoice", "truefalse", "multichoiceset", "oumultiresponse")
                    .contains(type)) {
                throw SkipException.ofType(type);
            }
            draft.add(DraftField.EXPLANATION, field.apply("generalfeedback").converted())
                    .add(DraftField.IMAGE, field.apply("image").text());
            boolean trueFalse = type.equals("truefalse");
            for (Answer answer : answers) {
                String text = answer.text().converted();
                String shown =
                        trueFalse && text.matches("true|false") ? (text.equals("true") ? "True" : "False") : text;
                draft.add(DraftOption.of(shown).withReason(answer.feedback().converted()));
            }
            if (trueFalse || CellValues.isOff(field.apply("shuffleanswers").text())) {
                draft.add(QuestionDraft.Trait.FIXED_ORDER);
            }
            boolean single = trueFalse
                    || (type.equals("multichoice")
                            && !CellValues.isOff(field.apply("single").text()));
            List<Double> percents = answers.stream()
                    .map(it -> MoodleValues.percent(it.fraction()))
                    .toList();
            MoodleValues.mark(draft, percents, single);
            return draft;
        } catch (SkipException skip) {
            return draft.skip(skip);
        }
    }
}
