package dev.studyhall.features.live.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.Help;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.group.Group;
import dev.studyhall.features.daily.Organisers;
import dev.studyhall.features.guide.slack.HelpButton;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.live.LiveChoice;
import dev.studyhall.features.live.LiveRequest;
import dev.studyhall.features.live.Lobbies;
import dev.studyhall.features.live.Phase;
import dev.studyhall.features.live.RoundControls;
import dev.studyhall.features.live.WeeklyRounds;
import dev.studyhall.features.practice.slack.OlderBank;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.time.Schedule;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Predicate;

/** {@code /quiz live}, and the buttons on Home and in help that do the same. */
public final class LiveCommand implements HomeSection, HelpButton {
    public static final Help HELP = new Help(
            Help.Section.TOGETHER,
            "Live rounds",
            "The group answers the same questions at the same time, and discusses those that divide it.",
            "live status",
            "Play a live round: `/quiz live`, `/quiz live pmle serving 10`, `/quiz live hosted`",
            "Go over the group's misses: `/quiz live misses`",
            "Hold one every week: `/quiz live friday 16:00`, `/quiz live off`",
            "See or end it: `/quiz live status`, `/quiz live end`",
            "Who may start one: `/quiz live anyone`, `/quiz live organisers`");

    private static final String VERB = "live";
    private static final String OPEN = "live_open";
    private static final String OPEN_HERE = "live_here";
    private static final String LABEL = "Start a live round";
    private static final Set<String> FILLER = Set.of("the", "this", "it", "round", "question", "now");
    private static final int CHANNELS_ON_HOME = 3;

    private final Lobbies lobbies;
    private final WeeklyRounds weekly;
    private final RoundControls controls;
    private final Organisers organisers;
    private final Catalogue catalogue;
    private final OlderBank olderBank;
    private final Renderer render;

    public LiveCommand(Services services) {
        this.lobbies = new Lobbies(services);
        this.weekly = new WeeklyRounds(services);
        this.controls = new RoundControls(services);
        this.organisers = new Organisers(services);
        this.catalogue = new Catalogue(services);
        this.olderBank = new OlderBank(services, VERB);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(olderBank.before(this::typed), VERB)
                .inStudyChannel()
                .suggestUnlessRefused(command -> {
                    Group group = group(command);
                    lobbies.requireMayOpen(command.member(), group);
                    lobbies.read(group, command.arguments());
                })
                .changesThings();
        routes.button(OPEN, Routes.Place.ASIDE, click -> opened(lobbies.openUsual(click.member(), click.serial())));
        routes.button(OPEN_HERE, Routes.Place.IN_PLACE, click -> typed(click.asCommand()));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        List<Lobbies.Offer> offers = lobbies.offers(overview, CHANNELS_ON_HOME);
        if (!offers.isEmpty()) {
            home.addSection("🎲 Live rounds");
        }
        for (Lobbies.Offer offer : offers) {
            String channel = offer.group().channel();
            home.sections()
                    .add(
                            offer.running()
                                    ? render.text(
                                            "A round is open in {}. Join it there.", new Phrase.ChannelLink(channel))
                                    : Text.markedUpWithButton(
                                            "Play " + LiveChoice.USUAL_SIZE + " questions together in <#" + channel
                                                    + ">.",
                                            Widgets.button(
                                                    LABEL, OPEN, offer.group().id())));
        }
    }

    @Override
    public Optional<ButtonElement> underHelp(Member member) {
        return olderBank.existsFor(member) ? Optional.of(Widgets.button(LABEL, OPEN_HERE, VERB)) : Optional.empty();
    }

    private Screen typed(Command command) {
        Member member = command.member();
        Group group = group(command);
        List<String> words =
                command.words().stream().filter(word -> !FILLER.contains(word)).toList();
        return switch (String.join(" ", words)) {
            case "off", "weekly off", "stop weekly", "cancel weekly" ->
                render.card(
                        Phrase.of(
                                weekly.stop(member, group.channel())
                                        ? "This channel's weekly live round is off. A lobby that is already posted stays; `/quiz live end` ends it."
                                        : "This channel has no weekly live round. To end one that is running, type `/quiz live end`."));
            case "end", "stop", "cancel" -> {
                controls.useIn(member, group, RoundControls.Control.END, phase -> true);
                yield render.card(Phrase.of("The round has ended."));
            }
            case "next" -> moveOn(member, group, phase -> phase == Phase.REVEAL);
            case "reveal" -> moveOn(member, group, Phase::isBeforeReveal);
            case "start" ->
                controls.isInLobby(group)
                        ? moveOn(member, group, phase -> phase == Phase.LOBBY)
                        : start(command, group);
            case "help" -> render.card(Phrase.of(String.join("\n", HELP.lines())));
            case "anyone", "everyone" -> allow(command, true);
            case "organisers", "organizers" -> allow(command, false);
            case "status" -> status(member, group);
            default -> start(command, group);
        };
    }

    /** For when the message with the button is lost. */
    private Card moveOn(Member member, Group group, Predicate<Phase> offered) {
        controls.useIn(member, group, RoundControls.Control.ADVANCE, offered);
        return render.card(Phrase.of("The round goes on, in its thread."));
    }

    private Screen start(Command command, Group group) {
        Member member = command.member();
        LiveRequest request = lobbies.read(group, command.arguments());
        Schedule schedule = request.weekly().orElse(null);
        if (schedule == null) {
            lobbies.open(member, group, request);
            return opened(group.channel());
        }
        Instant next = weekly.set(member, group, schedule, request.choice());
        return render.card(
                Phrase.of(
                        "🎲 {} The next is {}{}.",
                        inWords(member, schedule, request.choice()),
                        next.atZone(schedule.zone()),
                        group.isPausedAt(next) ? ", but only if the channel's pause has ended" : ""),
                Phrase.of(
                        "Its lobby is posted {} minutes before, as the notice. Type `/quiz live off` to stop.{}",
                        WeeklyRounds.NOTICE.toMinutes(),
                        controls.isInLobby(group)
                                ? Phrase.of(
                                        " The lobby that is already posted stays as it is; `/quiz live end` ends it.")
                                : ""));
    }

    private Card status(Member member, Group group) {
        Phrase now = Phrase.of(
                controls.runningIn(group).isPresent()
                        ? "A live round is open in this channel."
                        : "No live round is open now.");
        String resting =
                group.state() == Group.State.RUNNING ? "" : " It is left out while the channel is paused or stopped.";
        return render.card(
                now,
                weekly.of(group)
                        .map(it -> Phrase.of("{}{}", inWords(member, it.schedule(), it.choice()), resting))
                        .orElse(
                                Phrase.of(
                                        "This channel has no weekly one. An organiser can set one, like `/quiz live friday 16:00`.")));
    }

    private Phrase inWords(Member member, Schedule schedule, LiveChoice choice) {
        String about = catalogue.exams(member).stream()
                .filter(exam -> exam.id().equals(choice.exam()))
                .findFirst()
                .map(exam -> LobbyView.about(choice, exam))
                .orElse("its bank has no questions now");
        return Phrase.of("This channel has a live round each week, **{}**: {}.", schedule.inWords(), about);
    }

    private Card allow(Command command, boolean anyone) {
        lobbies.setOpenToAll(command.member(), command.channel(), anyone);
        return render.card(Phrase.of(
                anyone
                        ? "Any member can now start a live round here. Type `/quiz live organisers` to undo that."
                        : "Only organisers can now start a live round here."));
    }

    private Card opened(String channel) {
        return render.card(Phrase.of(
                "🎲 I am posting the lobby in {}, and you are its host. Tap **Join** if you play too, and **Start** once the others have joined.",
                new Phrase.ChannelLink(channel)));
    }

    private Group group(Command command) {
        if (!command.inChannel()) {
            throw new MemberException("A live round is played in a study channel. Type `/quiz live` there.");
        }
        return organisers.groupOf(command.member(), command.channel());
    }
}
