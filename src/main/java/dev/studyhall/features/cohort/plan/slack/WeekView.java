package dev.studyhall.features.cohort.plan.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.question.Reference;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.readiness.slack.MockButton;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.RichText;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.TextRun;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a channel is told of its plan. */
public final class WeekView {
    private static final Pattern ADDRESS = Pattern.compile("https?://[^\\s<>|]{1,1000}(?<![.,;:!?)])");
    private static final int TOPICS_SHOWN = 15;
    private static final int TITLE_LENGTH = 150;

    private final Renderer render;
    private final Registry registry;

    public WeekView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
    }

    /** "Week 3 of 10". */
    public static String position(StudyPlan plan, int number) {
        return "Week " + number + " of " + plan.weeks().size();
    }

    /** "18 Jan to 24 Jan". */
    static String dates(StudyPlan plan, int number) {
        DateTimeFormatter format = DateTimeFormatter.ofPattern("d MMM", Locale.ENGLISH);
        return format.format(plan.numbered(number).starts()) + " to " + format.format(plan.lastDayOf(number));
    }

    /** A line for each topic, and for the revision and the mock. */
    public static List<String> subjects(ChannelPlan shown, int number) {
        List<String> topics = shown.topics(shown.plan().numbered(number).topics()).stream()
                .map(topic -> Words.shortened(topic.label(), 100))
                .toList();
        List<String> lines = new ArrayList<>(topics.stream().limit(TOPICS_SHOWN).toList());
        if (topics.size() > lines.size()) {
            lines.add("and " + Phrase.count(topics.size() - lines.size(), "more topic"));
        }
        if (number == shown.plan().weeks().size()) {
            lines.add("Revision, and a mock exam for everyone");
        } else if (topics.isEmpty()) {
            lines.add("Revision of all topics");
        }
        return lines;
    }

    /** An organiser's text. A web address in it is a link that shows where it leads. */
    static List<LayoutBlock> note(String note) {
        RichText text = new RichText().quote();
        Matcher address = ADDRESS.matcher(note);
        int from = 0;
        while (address.find()) {
            text.add(TextRun.plain(note.substring(from, address.start())))
                    .add(TextRun.link(address.group(), address.group()));
            from = address.end();
        }
        return text.add(TextRun.plain(note.substring(from))).blocks();
    }

    public Card opening(ChannelPlan shown, int number, List<Reference> reading) {
        StudyPlan plan = shown.plan();
        String title = position(plan, number);
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("📅 " + title),
                Text.note(shown.exam().label() + " study plan  ·  " + dates(plan, number)),
                render.lines(subjects(shown, number).stream()
                        .map(subject -> Phrase.of("• **{}**", subject))
                        .toList())));
        blocks.addAll(note(Words.shortened(plan.numbered(number).note(), FormFields.MAX_TEXT)));
        List<Phrase> links = new ArrayList<>();
        reading.forEach(page ->
                links.add(Phrase.of("{}", TextRun.link(Words.shortened(page.title(), TITLE_LENGTH), page.url()))));
        String guide = shown.exam().guide();
        if (guide != null) {
            links.add(Phrase.of("{}", TextRun.link("The official exam guide", guide)));
        }
        if (!links.isEmpty()) {
            links.add(0, Phrase.of("**📚 To read**"));
            blocks.add(render.lines(links));
        }
        boolean last = number == plan.weeks().size();
        blocks.add(render.text(
                "{} {}",
                daysLeft(shown),
                last
                        ? "Take the mock early, so that there is time to go over your misses."
                        : plan.numbered(number).topics().isEmpty()
                                ? "Go over your misses and your weakest topics."
                                : "Aim for " + Coverage.PER_TOPIC + " questions or more on each topic."));
        List<ButtonElement> buttons = new ArrayList<>(List.of(PlanButtons.join(plan.id())));
        buttons.addAll(last ? MockButton.of(registry, shown.exam()) : List.of(PlanButtons.practise(plan.id())));
        buttons.add(PlanButtons.show(plan.id()));
        blocks.add(Widgets.row(buttons));
        return render.card(
                Phrase.of(
                        "{} of the {} study plan begins.",
                        "Week " + number,
                        shown.exam().label()),
                blocks);
    }

    public Card moved(ChannelPlan shown, boolean afterPause) {
        StudyPlan plan = shown.plan();
        Phrase news = afterPause
                ? Phrase.of(
                        shown.isOver()
                                ? "📅 **The study plan has ended** during the pause."
                                : "📅 **The study plan has moved** because of the pause.")
                : Phrase.of(
                        "📅 **The exam date is now {}**, and the study plan has moved with it.",
                        Phrase.day(plan.examDate()));
        List<Phrase> lines = new ArrayList<>(List.of(news));
        if (shown.isOver()) {
            lines.add(Phrase.of(
                    "Its exam date, {}, has come meanwhile. An organiser can give a new one with `/quiz plan until`.",
                    Phrase.day(plan.examDate())));
        } else {
            lines.add(rest(plan));
            lines.add(
                    afterPause
                            ? daysLeft(shown)
                            : Phrase.of("If **Join** set your own exam date, that has moved too."));
        }
        return render.card(news, List.of(render.lines(lines), Widgets.row(PlanButtons.show(plan.id()))));
    }

    public Card dropped() {
        return render.card(Phrase.of("This study plan was dropped."));
    }

    /** What is left of a plan that has started. */
    static Phrase rest(StudyPlan plan) {
        if (plan.week() == plan.weeks().size()) {
            return Phrase.of("Week {} is the last.", plan.week());
        }
        if (plan.pausedOn() != null) {
            return Phrase.of("No topic is dropped. The weeks that are left get their dates when the pause ends.");
        }
        return Phrase.of(
                "It now has {}, and no topic is dropped. Week {} starts on {}.",
                Phrase.count(plan.weeks().size(), "week"),
                plan.week() + 1,
                Phrase.day(plan.numbered(plan.week() + 1).starts()));
    }

    static Phrase daysLeft(ChannelPlan shown) {
        long days = ChronoUnit.DAYS.between(shown.today(), shown.plan().examDate());
        String date = Phrase.day(shown.plan().examDate());
        return days > 0
                ? Phrase.of("**{}** until the exam on {}.", Phrase.count(days, "day"), date)
                : Phrase.of("The exam date {} {}.", days == 0 ? "is today," : "was", date);
    }
}
