package dev.studyhall.features.daily.slack;

import dev.studyhall.core.group.Group;
import dev.studyhall.features.daily.ChannelControls;
import dev.studyhall.features.daily.ChannelStatuses;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.List;
import java.util.Set;

/** The organiser's verbs, and {@code status}. */
public final class ChannelHandlers {
    private static final String SEASON = "season";
    private static final Set<String> UNTIL = Set.of("until", "till", "til");

    private final ChannelControls controls;
    private final ChannelStatuses statuses;
    private final StatusView status;
    private final Renderer render;

    public ChannelHandlers(Services services) {
        this.controls = new ChannelControls(services);
        this.statuses = new ChannelStatuses(services);
        this.status = new StatusView(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::now, "now")
                .inStudyChannel()
                .suggestIf(this::isAloneAndAllowed)
                .changesThings();
        routes.verb(this::pause, "pause")
                .inStudyChannel()
                .suggestIf(command -> isEnding(active(command), command.words()))
                .changesThings();
        routes.verb(this::resume, "resume", "unpause")
                .inStudyChannel()
                .suggestIf(this::isAloneAndAllowed)
                .changesThings();
        routes.verb(this::stop, "stop")
                .inStudyChannel()
                .suggestIf(this::isAloneAndAllowed)
                .changesThings();
        routes.verb(this::focus, "focus").inStudyChannel().suggestIf(this::isFocus);
        routes.verb(this::season, "season")
                .inStudyChannel()
                .suggestUnlessRefused(
                        command -> controls.nextSeason(command.bare("season").member(), command.channel()))
                .changesThings();
        routes.verb(command -> show("Daily question", command.bare("status")), "status")
                .inStudyChannel()
                .suggestUnlessRefused(
                        command -> statuses.of(command.bare("status").member(), command.channel()));
        routes.button(SEASON, Routes.Place.IN_PLACE, this::startSeason);
        routes.button(NoticeView.POST_AGAIN, Routes.Place.IN_PLACE, click -> {
            controls.postAgain(click.member(), click.id());
            return render.card(Phrase.of("I'm posting it again now."));
        });
    }

    private Screen now(Command command) {
        controls.postNow(command.bare("now").member(), command.channel());
        return render.card(Phrase.of(
                "An extra question is on its way. It counts on this channel's board, but not on the workspace's."));
    }

    private Screen pause(Command command) {
        List<String> words = command.words();
        if (!words.isEmpty() && (words.size() == 1 || !UNTIL.contains(words.get(0)))) {
            throw new MemberException(
                    "A pause starts now. Type `/quiz pause`, or name the day when questions start again: `/quiz pause until monday`.");
        }
        controls.pause(
                command.member(),
                command.channel(),
                String.join(" ", words.stream().skip(1).toList()));
        return show("Paused", command);
    }

    private Screen resume(Command command) {
        controls.resume(command.bare("resume").member(), command.channel());
        return show("Running again", command);
    }

    private Screen stop(Command command) {
        controls.stop(command.bare("stop").member(), command.channel());
        return show("Stopped", command);
    }

    private Screen focus(Command command) {
        List<String> words = command.words();
        if (words.equals(List.of("off"))) {
            controls.endFocus(command.member(), command.channel());
            return show("Focus turned off", command);
        }
        List<String> topic =
                words.stream().takeWhile(word -> !UNTIL.contains(word)).toList();
        if (topic.isEmpty() || topic.size() == words.size() - 1) {
            throw new MemberException(
                    "Type a topic and, if you like, its last day: `/quiz focus 3 until friday`. `/quiz focus off` ends it, and `/quiz exams {}` lists the topics.",
                    statuses.of(command.member(), command.channel()).exam().id());
        }
        controls.focus(
                command.member(),
                command.channel(),
                topic,
                String.join(" ", words.stream().skip(topic.size() + 1L).toList()));
        return show("Focus set", command);
    }

    private Screen season(Command command) {
        int season = controls.nextSeason(command.bare("season").member(), command.channel());
        return render.card(
                Phrase.of("Start season {} in this channel?", season),
                List.of(
                        render.text(
                                "**Start season {}?** This channel's all-time board starts again from the next question, and that cannot be undone."
                                        + " Weekly and monthly boards, streaks and everyone's past answers stay.",
                                season),
                        Widgets.row(Widgets.primary(
                                Widgets.button("Start season " + season, SEASON + ":" + season, command.channel())))));
    }

    private Screen startSeason(Click click) {
        controls.startSeason(click.member(), click.value(), click.number());
        return render.card(Phrase.of(
                "**Season {} has begun.** The all-time board counts from the next question.", click.number()));
    }

    private Screen show(String title, Command command) {
        return status.of(title, command.member(), statuses.of(command.member(), command.channel()));
    }

    private Group active(Command command) {
        return controls.active(command.member(), command.channel());
    }

    private boolean isFocus(Command command) {
        Group group = active(command);
        List<String> words = command.words();
        List<String> topic =
                words.stream().takeWhile(word -> !word.equals("until")).toList();
        return words.equals(List.of("off"))
                || (controls.hasTopic(group, topic) && isEnding(group, words.subList(topic.size(), words.size())));
    }

    /** Nothing, or "until" and a date. */
    private boolean isEnding(Group group, List<String> words) {
        return words.isEmpty()
                || (words.get(0).equals("until")
                        && controls.isAfterToday(group, String.join(" ", words.subList(1, words.size()))));
    }

    private boolean isAloneAndAllowed(Command command) {
        active(command);
        return command.words().isEmpty();
    }
}
