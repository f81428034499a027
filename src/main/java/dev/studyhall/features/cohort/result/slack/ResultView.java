package dev.studyhall.features.cohort.result.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.learning.Goal;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.features.cohort.result.ExamResults;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.slack.PracticeHandlers;
import dev.studyhall.features.readiness.slack.MockButton;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** How an exam went: the question, and what follows each answer. */
public final class ResultView {
    static final String RECORD = "result";
    static final String ASK = "result_ask";
    static final String DATE = "result_date";
    static final String SHARE = "result_share";
    static final String REMOVE = "result_remove";
    static final String CELEBRATE = "result_celebrate";
    static final String RETAKE = "result_retake";

    private static final int CHANNELS_OFFERED = 5;

    private final Renderer render;
    private final Registry registry;

    public ResultView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
    }

    public Card question(Exam exam, Optional<ExamResult> recorded, boolean inCohort) {
        Phrase question = Phrase.of("**How did your {} exam go?**", exam.label());
        List<ButtonElement> buttons = new ArrayList<>();
        for (ExamResult.Outcome outcome : ExamResult.Outcome.values()) {
            buttons.add(Widgets.button(outcome.label(), RECORD + ":" + outcome, exam.id()));
        }
        buttons.add(Widgets.button("It was moved", DATE, exam.id()));
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                render.text(question),
                Widgets.row(buttons),
                Text.note(
                        inCohort
                                ? "Your plan's organisers see a pass. Any other answer stays private unless you share it."
                                : "Only you see your answer.")));
        recorded.ifPresent(result -> blocks.add(Text.withButton(
                "On record: " + result.outcome().label() + ", " + Phrase.day(result.recordedOn()) + ".",
                Widgets.button("Remove it", REMOVE, exam.id()))));
        return render.card(question, blocks);
    }

    Card passed(ExamResults.Own own, List<Group> channels, boolean stillReminded) {
        Phrase news =
                Phrase.of("🎓 **Congratulations on passing {}!**", own.exam().label());
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                render.text(news),
                render.text(
                        "{}{}",
                        stillReminded
                                ? "Your reminder goes on for your other exam only."
                                : "You get no more reminders or nudges for it.",
                        own.inCohort() ? " Your plan's organisers can see that you passed." : "")));
        channels.stream()
                .limit(CHANNELS_OFFERED)
                .forEach(group -> blocks.add(Text.markedUpWithButton(
                        "Shall I tell <#" + group.channel() + ">?",
                        Widgets.button(
                                "Celebrate",
                                CELEBRATE + ":" + group.channel(),
                                own.exam().id()))));
        blocks.add(render.tip("Tapped it by mistake? `/quiz passed` changes it."));
        return render.card(news, blocks);
    }

    Card pending(Exam exam) {
        Phrase news = Phrase.of(
                "🤞 Good luck. Only you know that your {} result is pending. Tell me when it comes.", exam.label());
        return render.card(news, List.of(render.text(news), Widgets.row(askButton(exam.id()))));
    }

    static ButtonElement askButton(String exam) {
        return Widgets.button("Record my result", ASK, exam);
    }

    Card notYet(ExamResults.Own own) {
        String exam = own.exam().id();
        Phrase news = Phrase.of(
                "**Not yet, then.** Your work so far counts for the next try. Pick a new date, and I'll plan the time around your weak topics.");
        List<ButtonElement> buttons =
                new ArrayList<>(List.of(Widgets.primary(Widgets.button("Pick a new date", DATE, exam))));
        own.next().ifPresent(goal -> buttons.add(Widgets.button("Keep " + Phrase.day(goal.date()), RETAKE, exam)));
        return render.card(
                Phrase.of("Your result is recorded."), List.of(render.text(news), Widgets.row(buttons), sharing(own)));
    }

    /** Adds what a member who has a "not yet" on record may have come for. */
    Card withRetake(Card question, ExamResults.Own own) {
        List<LayoutBlock> blocks = new ArrayList<>(question.blocks());
        blocks.add(sharing(own));
        own.next()
                .ifPresent(goal -> blocks.add(Text.withButton(
                        "Your next try is on " + Phrase.day(goal.date()) + ".",
                        Widgets.button("See my plan", RETAKE, goal.exam()))));
        return new Card(question.title(), question.notification(), blocks);
    }

    private LayoutBlock sharing(ExamResults.Own own) {
        if (!own.inCohort()) {
            return Text.note("Only you see this result.");
        }
        boolean shared = own.result().filter(ExamResult::shared).isPresent();
        return Text.withButton(
                shared ? "Your plan's organisers can see this result." : "Only you see this result.",
                Widgets.button(
                        shared ? "Keep it private" : "Tell the organisers",
                        SHARE + ":" + !shared,
                        own.exam().id()));
    }

    /** The weak domains share the first three quarters of the time. */
    Card retake(ExamResults.Own own, Goal goal, List<Exam.Domain> weak) {
        Exam exam = own.exam();
        long days = goal.daysFrom(own.today());
        Phrase news =
                Phrase.of("🎯 **{}** on {}, in {}.", exam.label(), Phrase.day(goal.date()), Phrase.count(days, "day"));
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.header("Your plan for the next try"), render.text(news)));
        for (int index = 0; index < weak.size(); index++) {
            Exam.Domain domain = weak.get(index);
            LocalDate from = own.today().plusDays(3 * days * index / (4L * weak.size()));
            blocks.add(Text.withButton(
                    "From " + Phrase.day(from) + "\n" + domain.name(),
                    PracticeHandlers.drillButton("Practise", new Drill(exam.id(), domain.id(), null))));
        }
        String last = "From " + Phrase.day(own.today().plusDays(weak.isEmpty() ? 0 : 3 * days / 4))
                + "\nRevision, and a mock exam";
        blocks.add(MockButton.of(registry, exam).stream()
                .findFirst()
                .<LayoutBlock>map(button -> Text.withButton(last, button))
                .orElseGet(() -> render.text("{}", last)));
        blocks.add(
                render.tip(
                        "Your weakest domains come first. `/quiz passed` leads back here, and `/quiz remind` gives you a daily reminder."));
        return render.card(news, blocks);
    }

    public Card celebration(String member, String exam) {
        return render.card(
                Phrase.of("🎓 A member has passed {}.", exam),
                List.of(render.text("🎓 {} **has passed {}.** Congratulations!", new Phrase.Mention(member), exam)));
    }

    public Card takenBack() {
        return render.card(Phrase.of("This message was removed at a member's request."));
    }
}
