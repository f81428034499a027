package dev.studyhall.features.daily.slack;

import static java.util.Objects.requireNonNull;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.group.Group;
import dev.studyhall.core.group.QuestionSupply;
import dev.studyhall.features.daily.ChannelStatuses;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.text.Phrase;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZonedDateTime;
import java.util.ArrayList;
import java.util.List;

/** How a channel stands: the reply to {@code status}, and to every change. */
final class StatusView {
    private static final int MAX_DOUBTS = 5;

    private final Renderer render;
    private final Registry registry;
    private final Catalogue catalogue;
    private final NoticeView notices;

    StatusView(Services services) {
        this.render = services.render();
        this.registry = services.registry();
        this.catalogue = new Catalogue(services);
        this.notices = new NoticeView(services.render());
    }

    Card of(String title, Member member, ChannelStatuses.Status status) {
        Group group = status.group();
        Phrase plan = Phrase.of(
                "**{}**, {}, {}.",
                status.exam().label(),
                Phrase.count(group.plan().perDay(), "question"),
                group.schedule().inWords());
        if (Group.DELETED_BANK.equals(group.problem())) {
            Phrase stopped = Phrase.of(
                    "The daily question has stopped, and the boards are kept. {}", NoticeView.fix(Group.DELETED_BANK));
            return new Card("Daily question", render.plain(stopped), List.of(Text.header(title), render.text(stopped)));
        }
        List<LayoutBlock> blocks =
                new ArrayList<>(List.of(Text.header(title), render.lines(List.of(plan, next(status)))));
        if (group.problem() != null) {
            blocks.add(
                    render.text("⚠️ **The last question could not be posted.** {}", NoticeView.fix(group.problem())));
        }
        status.inDoubt().stream()
                .limit(MAX_DOUBTS)
                .forEach(delivery -> blocks.addAll(notices.doubt(group.channel(), delivery)));
        catalogue.retirement(status.exam()).ifPresent(retired -> blocks.add(render.text("⚠️ {}", retired)));
        blocks.add(render.lines(details(status)));
        registry.all(StatusSection.class).forEach(section -> blocks.addAll(section.inStatus(member, group)));
        if (group.state() != Group.State.STOPPED) {
            blocks.add(render.tip("`/quiz now` posts a question straight away. `/quiz setup` changes any of this."));
        }
        return new Card(
                "Daily question", status.exam().label() + " daily question. " + render.plain(next(status)), blocks);
    }

    private static Phrase next(ChannelStatuses.Status status) {
        Group group = status.group();
        Instant next = group.nextPostAt();
        if (group.state() == Group.State.STOPPED) {
            return Phrase.of(
                    "Stopped: no more questions or weekly posts. The boards are kept, and streaks are safe. `/quiz setup {}` starts it again.",
                    status.exam().id());
        }
        if (next == null) {
            return Phrase.of("Paused until an organiser types `/quiz resume`. Streaks are safe.");
        }
        ZonedDateTime at = next.atZone(group.schedule().zone());
        return group.isPausedAt(status.now())
                ? Phrase.of(
                        "Paused, and streaks are safe. The next question comes {}, or sooner with `/quiz resume`.", at)
                : Phrase.of("The next question comes {}.", at);
    }

    private static List<Phrase> details(ChannelStatuses.Status status) {
        Group group = status.group();
        List<Phrase> lines = new ArrayList<>();
        if (status.open() > 0) {
            lines.add(Phrase.of("**Open now:** {}", Phrase.count(status.open(), "question")));
        }
        status.focus().ifPresent(topic -> {
            LocalDate until = requireNonNull(group.focus()).until();
            lines.add(Phrase.of(
                    "**Focus:** {} ({}){}. {}",
                    topic.name(),
                    topic.id(),
                    until == null ? "" : ", through " + Phrase.day(until),
                    status.unusedInFocus() == 0
                            ? "Its questions are used up, so other topics come first."
                            : Phrase.count(status.unusedInFocus(), "question") + " left, then other topics."));
        });
        LocalDate examDate = group.plan().examDate();
        if (examDate != null) {
            boolean passed = examDate.isBefore(group.schedule().dateAt(status.now()));
            lines.add(Phrase.of("**Exam date:** {}{}", Phrase.day(examDate), passed ? ", which has passed" : ""));
        }
        QuestionSupply supply = status.supply();
        lines.add(
                status.bankSize() == 0
                        ? Phrase.of(
                                "⚠️ **The bank is empty**, so nothing is posted. Type `/quiz import` or `/quiz add`.")
                        : supply.lastDay()
                                .map(last -> Phrase.of(
                                        "**Bank:** {} of {} unused: enough for {}{}",
                                        Phrase.number(status.unused()),
                                        Phrase.count(status.bankSize(), "question"),
                                        Phrase.count(supply.days(), "posting day"),
                                        group.nextPostAt() == null ? "" : ", to " + Phrase.day(last)))
                                .orElseGet(() -> Phrase.of(
                                        "**Bank:** all {} used, so they start over. `/quiz import` brings more.",
                                        Phrase.count(status.bankSize(), "question"))));
        if (group.season() > 1) {
            lines.add(Phrase.of("**Season:** {}", group.season()));
        }
        lines.add(Phrase.of(
                "**Organisers:** {}",
                group.allOrganisers().isEmpty()
                        ? "the workspace's admins"
                        : Phrase.series(
                                group.allOrganisers().stream()
                                        .map(Phrase.Mention::new)
                                        .toList(),
                                "and")));
        return lines;
    }
}
