package dev.studyhall.formats.moodle;

import dev.studyhall.domain.Fault;
import dev.studyhall.domain.Question;
import dev.studyhall.formats.draft.Cells;
import dev.studyhall.formats.draft.Choice;
import dev.studyhall.formats.draft.Draft;
import dev.studyhall.formats.draft.Harvest;
import dev.studyhall.formats.draft.Part;
import dev.studyhall.formats.draft.Skip;
import dev.studyhall.formats.draft.Source;
import dev.studyhall.formats.draft.Xml;
import java.io.BufferedReader;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** Moodle's XML export. */
public final class MoodleXml {
    private record Text(String text, String format) {
        static final Text NONE = new Text("", "plain");

        String converted() {
            return Credit.text(text, format);
        }
    }

    private record Answer(Text text, String fraction, Text feedback) {}

    private static final Set<String> UNCLOSED = Set.of("", "text", "br", "img");

    private final Xml xml;
    private final Harvest collector;
    private String category = "";

    private MoodleXml(Xml xml, Harvest collector) {
        this.xml = xml;
        this.collector = collector;
    }

    public static boolean recognises(String head) {
        return Pattern.compile("(?i)\\s*+(?:<\\?xml|<!DOCTYPE\\s+quiz|<quiz[\\s>])")
                        .matcher(head)
                        .lookingAt()
                || (head.startsWith("<!--") && head.contains("<quiz>"));
    }

    public static void read(Source source, Harvest collector) {
        try (BufferedReader text = source.reader()) {
            // A parser refuses space before the declaration, which pasting adds.
            for (text.mark(1); Character.isWhitespace(text.read()); text.mark(1)) {}
            text.reset();
            new MoodleXml(new Xml(text), collector).questions();
        } catch (Fault fault) {
            throw fault;
        } catch (XMLStreamException | IOException | RuntimeException malformed) {
            // The parser reports some errors unchecked, when it comes to the text.
            String near = malformed instanceof XMLStreamException it && it.getLocation() != null
                    ? " near line " + it.getLocation().getLineNumber()
                    : "";
            throw new Fault("The file is not valid XML" + near + ". Export it from Moodle again.", malformed);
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
            category =
                    Credit.category(fields.getOrDefault("category", Text.NONE).text());
        } else {
            String domain = category;
            collector.addLazily(() -> draft(new Draft(line).add(Part.DOMAIN, domain), type, fields, answers));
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

    private static Draft draft(Draft draft, String type, Map<String, Text> fields, List<Answer> answers) {
        Function<String, Text> field = name -> fields.getOrDefault(name, Text.NONE);
        try {
            draft.set(Part.STEM, field.apply("name").text());
            draft.set(Part.STEM, field.apply("questiontext").converted());
            if (!Set.of("multichoice", "truefalse", "multichoiceset", "oumultiresponse")
                    .contains(type)) {
                throw Skip.ofType(type);
            }
            draft.add(Part.EXPLANATION, field.apply("generalfeedback").converted())
                    .add(Part.IMAGE, field.apply("image").text());
            boolean trueFalse = type.equals("truefalse");
            for (Answer answer : answers) {
                String text = answer.text().converted();
                String shown =
                        trueFalse && text.matches("true|false") ? (text.equals("true") ? "True" : "False") : text;
                draft.add(Choice.of(shown).withReason(answer.feedback().converted()));
            }
            if (trueFalse || isOff(field.apply("shuffleanswers"))) {
                draft.add(Draft.Trait.FIXED_ORDER);
            }
            boolean single = trueFalse || (type.equals("multichoice") && !isOff(field.apply("single")));
            List<Double> percents =
                    answers.stream().map(it -> Credit.percent(it.fraction())).toList();
            Credit.mark(draft, percents, single);
            return draft;
        } catch (Skip skip) {
            return draft.skip(skip);
        }
    }

    private static boolean isOff(Text setting) {
        return !setting.text().isEmpty() && !Cells.flag(setting.text()).orElse(true);
    }
}
