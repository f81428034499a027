package dev.studyhall.features.disputes.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Answering;
import dev.studyhall.core.answer.Reply;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.features.disputes.Case;
import dev.studyhall.features.disputes.Cases;
import dev.studyhall.features.disputes.Report;
import dev.studyhall.features.disputes.Reporting;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Form;
import dev.studyhall.platform.slack.blocks.FormFields;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Inputs;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Submission;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;

/** The Report button of every breakdown. Its form shows nothing of the question, so it can give nothing away. */
public final class ReportHandlers implements ReplyButtons {
    private static final String REPORT = "report";
    private static final String REASON = "reason";
    private static final String NOTE = "note";

    private final Answering answering;
    private final Reporting reporting;
    private final Cases cases;
    private final Renderer render;

    public ReportHandlers(Services services) {
        this.answering = new Answering(services);
        this.reporting = new Reporting(services);
        this.cases = new Cases(services);
        this.render = services.render();
    }

    public static ButtonElement button(UUID showingId) {
        return Widgets.button("Report", REPORT, showingId);
    }

    static String inWords(Report.Reason reason) {
        return switch (reason) {
            case WRONG_ANSWER -> "The answer is wrong";
            case SEVERAL_ANSWERS -> "More than one answer could be right";
            case UNCLEAR -> "It is unclear, or has a typo";
            case OUT_OF_DATE -> "It is out of date";
            case OUTVOTED -> "Members' answers point to another key";
            case FLAGGED_ON_IMPORT -> "It needed a look when it was imported";
            case CHANGED_BY_RELEASE -> "The built-in version has since been re-keyed or withdrawn";
            case PROPOSED -> "It waits for approval";
            case EDIT_PROPOSED -> "Its author's edit waits for approval";
        };
    }

    public void addTo(Routes routes) {
        routes.button(REPORT, Routes.Place.ASIDE, this::form);
        routes.form(REPORT, this::submitted);
    }

    @Override
    public List<ButtonElement> under(Reply.Breakdown breakdown) {
        ButtonElement report = button(breakdown.showing().id());
        return breakdown.revision().isEditableBy(breakdown.viewer())
                ? List.of(
                        report, CaseHandlers.button("Edit", breakdown.showing().questionId()))
                : List.of(report);
    }

    private Screen form(Click click) {
        long questionId = answering.showing(click.member(), click.id()).questionId();
        List<LayoutBlock> blocks = new ArrayList<>();
        ownPower(click.member(), questionId)
                .ifPresent(found -> blocks.add(Text.withButton(
                        found.mayEdit()
                                ? "You can also put it right yourself."
                                : "As an organiser, you can also void its post.",
                        CaseHandlers.button("Open it", questionId))));
        blocks.add(FormFields.radio(
                REASON,
                "What is wrong with it?",
                Report.Reason.OF_MEMBERS.stream()
                        .map(it -> Widgets.option(inWords(it), it))
                        .toList()));
        blocks.add(FormFields.optional(FormFields.hinted(
                FormFields.box(NOTE, "What should it say?", null, Report.MAX_NOTE),
                "A link to the documentation helps. Those who look after the question see this, without your name.")));
        return new Form(
                Widgets.form("Report this question", "Send", REPORT, click.value(), blocks),
                render.card(Phrase.of("The form did not open. Tap Report again.")));
    }

    /** Only a shortcut, so the form opens without it when Slack does not say who is an admin. */
    private Optional<Case> ownPower(Member member, long questionId) {
        try {
            return cases.find(member, questionId);
        } catch (MemberException unanswered) {
            return Optional.empty();
        }
    }

    private Screen submitted(Submission submission) {
        Inputs inputs = submission.inputs();
        boolean heard = reporting.report(
                submission.member(),
                answering.showing(submission.member(), Click.parse(submission.metadata(), UUID::fromString)),
                Click.parse(
                        inputs.one(REASON).orElseThrow(() -> new Submission.Hint(REASON, Phrase.of("Choose one."))),
                        Report.Reason::valueOf),
                inputs.one(NOTE).filter(note -> !note.isBlank()).orElse(null));
        return render.card(
                Phrase.of(
                        heard
                                ? "✅ Thank you. Your report was sent to the question's owners."
                                : "✅ Thank you. Workspace admins will find it in `/quiz reports`."),
                Phrase.of(
                        "I'll tell you when it is settled. If its answer changes, everyone who answered is regraded and told."));
    }
}
