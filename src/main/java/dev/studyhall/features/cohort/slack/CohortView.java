package dev.studyhall.features.cohort.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.SectionBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.features.cohort.Cohort;
import dev.studyhall.features.cohort.Cohorts;
import dev.studyhall.features.cohort.MemberDetail;
import dev.studyhall.features.cohort.Standing;
import dev.studyhall.features.cohort.plan.ChannelPlan;
import dev.studyhall.features.cohort.plan.Coverage;
import dev.studyhall.features.cohort.plan.StudyPlan;
import dev.studyhall.features.cohort.plan.slack.WeekView;
import dev.studyhall.features.cohort.result.ExamResult;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.UUID;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The organiser's table. */
final class CohortView {
    static final String PAGE = "cohort_page";
    static final String NUDGE = "cohort_nudge";
    static final String INVITE = "cohort_invite";
    static final String CSV = "cohort_csv";
    static final String MONTHLY = "cohort_monthly";
    static final String ALL = "ALL";

    private final Renderer render;

    CohortView(Renderer render) {
        this.render = render;
    }

    static Phrase counts(Cohort cohort) {
        List<String> parts = new ArrayList<>();
        for (Standing standing : Standing.values()) {
            int count = cohort.with(standing).size();
            if (count > 0) {
                parts.add(standing.symbol() + "\u00a0" + Phrase.number(count) + "\u00a0"
                        + standing.label().toLowerCase(Locale.ROOT).replace(' ', '\u00a0'));
            }
        }
        if (cohort.notSharing() > 0) {
            parts.add("🔒\u00a0" + Phrase.number(cohort.notSharing()) + "\u00a0not\u00a0sharing");
        }
        return parts.isEmpty()
                ? Phrase.of(
                        "Nobody has joined yet. Members tap **Join** under the week's post, or you can invite them.")
                : Phrase.of("{}", String.join("   ", parts));
    }

    Card of(Cohorts.Page page, boolean monthly) {
        Cohort cohort = page.cohort();
        ChannelPlan shown = cohort.plan();
        StudyPlan plan = shown.plan();
        List<Phrase> head = new ArrayList<>(List.of(
                Phrase.of(
                        "{}  {}{}. Target coverage so far: {}%.",
                        shown.channel(),
                        shown.isOver() ? "The plan has ended" : WeekView.position(plan, plan.week()),
                        plan.pausedOn() == null || shown.isOver() ? "" : ", and paused",
                        Coverage.planned(shown)),
                counts(cohort)));
        if (!page.weakTopics().isEmpty()) {
            head.add(Phrase.of(
                    "**Weak topics:** {}",
                    page.weakTopics().stream()
                            .map(topic -> Words.shortened(topic.label(), 100))
                            .collect(Collectors.joining("; "))));
        }
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.header(shown.exam().label() + " cohort"), render.lines(head)));
        addRow(blocks, filters(page));
        boolean mayNudge = !shown.isOver() && plan.pausedOn() == null;
        page.members().forEach(member -> blocks.add(member(shown, member, mayNudge)));
        if (page.pages() > 1) {
            blocks.add(Text.note("Page " + page.number() + " of " + page.pages()));
            addRow(blocks, turns(page));
        }
        blocks.add(Text.divider());
        addRow(blocks, actions(page, mayNudge, monthly));
        blocks.add(Text.note("Behind: no answer for over " + Standing.QUIET_DAYS
                + " days, or under half the target coverage. " + Coverage.PER_TOPIC
                + " questions cover a topic. Only organisers and admins see this page."));
        return new Card("Cohort", "The " + shown.exam().label() + " cohort.", blocks);
    }

    /** It holds no text that anyone typed, so it can be in Slack's markup. */
    private static LayoutBlock member(ChannelPlan shown, MemberDetail member, boolean mayNudge) {
        Cohort.Row row = member.row();
        String text = row.standing().symbol() + " <@" + row.member() + ">  *"
                + row.standing().label() + "*";
        if (row.standing() != Standing.INVITED) {
            text += "\n" + String.join("  ·  ", figures(shown, member));
        }
        SectionBlock section = Text.markedUp(text);
        if (mayNudge && row.standing().callsForNudge()) {
            section.setAccessory(Widgets.button("Nudge", NUDGE + ":" + row.member(), shown.id()));
        }
        return section;
    }

    private static List<String> figures(ChannelPlan shown, MemberDetail member) {
        Cohort.Row row = member.row();
        List<String> figures = new ArrayList<>(
                List.of(lastActive(row.lastAnswer(), shown.today()), "coverage " + row.covered() + "%"));
        if (member.readiness() != null) {
            figures.add("readiness " + member.readiness() + "%");
        }
        member.mocks().stream()
                .limit(1)
                .forEach(mock -> figures.add("last mock " + mock.right() + " of " + mock.marked()));
        ExamResult result = row.result();
        if (result != null && !result.isPass()) {
            figures.add("result: not yet");
        }
        return figures;
    }

    private static String lastActive(@Nullable LocalDate date, LocalDate today) {
        if (date == null) {
            return "No answers";
        }
        long days = ChronoUnit.DAYS.between(date, today);
        return "Active " + (days <= 0 ? "today" : days == 1 ? "yesterday" : days + " days ago");
    }

    private static List<ButtonElement> filters(Cohorts.Page page) {
        List<ButtonElement> buttons = new ArrayList<>();
        if (page.only() != null) {
            buttons.add(pageButton("Everyone", page, null, 1));
        }
        for (Standing standing : Standing.values()) {
            if (page.cohort().rows().size() > Cohorts.PAGE_SIZE
                    && standing != page.only()
                    && !page.cohort().with(standing).isEmpty()) {
                buttons.add(pageButton(standing.label(), page, standing, 1));
            }
        }
        return buttons;
    }

    private static List<ButtonElement> turns(Cohorts.Page page) {
        List<ButtonElement> buttons = new ArrayList<>();
        if (page.number() > 1) {
            buttons.add(pageButton("Previous page", page, page.only(), page.number() - 1));
        }
        if (page.number() < page.pages()) {
            buttons.add(pageButton("Next page", page, page.only(), page.number() + 1));
        }
        if (page.number() + 1 < page.pages()) {
            buttons.add(pageButton("Last page", page, page.only(), page.pages()));
        }
        return buttons;
    }

    private static List<ButtonElement> actions(Cohorts.Page page, boolean mayNudge, boolean monthly) {
        UUID id = page.cohort().plan().id();
        List<ButtonElement> buttons = new ArrayList<>();
        if (mayNudge && !page.cohort().with(Standing.BEHIND).isEmpty()) {
            buttons.add(Widgets.button("Nudge all who are behind", NUDGE + ":" + Standing.BEHIND, id));
        }
        if (mayNudge && !page.cohort().with(Standing.NOT_STARTED).isEmpty()) {
            buttons.add(Widgets.button("Nudge all who have not started", NUDGE + ":" + Standing.NOT_STARTED, id));
        }
        if (!page.cohort().plan().isOver()) {
            buttons.add(Widgets.button("Invite", INVITE, id));
        }
        buttons.add(Widgets.button("Send me the CSV", CSV, id));
        buttons.add(Widgets.button(
                monthly ? "Stop the monthly summary" : "Get a monthly summary", MONTHLY + ":" + !monthly, id));
        return buttons;
    }

    private static ButtonElement pageButton(String label, Cohorts.Page page, @Nullable Standing only, int number) {
        return Widgets.button(
                label,
                PAGE + ":" + number + ":" + (only == null ? ALL : only.name()),
                page.cohort().plan().id());
    }

    private static void addRow(List<LayoutBlock> blocks, List<ButtonElement> buttons) {
        if (!buttons.isEmpty()) {
            blocks.add(Widgets.row(buttons));
        }
    }
}
