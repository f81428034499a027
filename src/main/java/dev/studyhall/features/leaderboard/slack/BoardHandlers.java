package dev.studyhall.features.leaderboard.slack;

import static java.util.Objects.requireNonNullElse;

import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.leaderboard.Boards;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.time.Period;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/** {@code /quiz leaderboard}, and the buttons that switch its period and scope. */
public final class BoardHandlers implements HomeSection {
    static final String CHANNEL = "board";
    static final String WORKSPACE = "workspace_board";

    private static final int CHANNELS_ON_HOME = 3;
    private static final Map<String, Period> PERIODS = Map.ofEntries(
            Map.entry("", Period.WEEK),
            Map.entry("week", Period.WEEK),
            Map.entry("weekly", Period.WEEK),
            Map.entry("month", Period.MONTH),
            Map.entry("monthly", Period.MONTH),
            Map.entry("all", Period.ALL),
            Map.entry("all-time", Period.ALL),
            Map.entry("alltime", Period.ALL),
            Map.entry("season", Period.ALL),
            Map.entry("last week", Period.LAST_WEEK),
            Map.entry("last month", Period.LAST_MONTH));
    private static final Set<String> FILLER = Set.of("this", "time", "channel", "team", "teams");

    private final Boards boards;
    private final BoardView view;

    public BoardHandlers(Services services) {
        this.boards = new Boards(services);
        this.view = new BoardView(services.render());
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "leaderboard", "leaderboards", "board", "scores")
                .suggestIf(command -> command.arguments().matches("(week|month|all)? ?(workspace)?"));
        routes.button(CHANNEL, Routes.Place.IN_PLACE, click -> switched(click, false));
        routes.button(WORKSPACE, Routes.Place.IN_PLACE, click -> switched(click, true));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        overview.ownGroups().stream()
                .limit(CHANNELS_ON_HOME)
                .forEach(group -> home.lines().add(BoardBlocks.standing(boards.standing(overview.member(), group))));
    }

    @Override
    public void addToStats(Overview overview, HomeContent stats) {
        addToHome(overview, stats);
    }

    private Screen typed(Command command) {
        Period period = PERIODS.get(command.words().stream()
                .filter(word -> !FILLER.contains(word) && !word.equals("workspace"))
                .collect(Collectors.joining(" ")));
        if (period == null) {
            throw new MemberException(
                    "Type `/quiz leaderboard` and, if you like, `week`, `last week`, `month`, `last month` or `all`, and `workspace`.");
        }
        return view.of(boards.view(
                command.member(), command.channel(), period, command.words().contains("workspace")));
    }

    /** The channel comes from Slack's side of the payload, so that nobody can ask for another channel's board. */
    private Screen switched(Click click, boolean workspace) {
        String channel = requireNonNullElse(click.origin().channel(), "");
        return view.of(boards.view(click.member(), channel, Click.parse(click.detail(), Period::valueOf), workspace));
    }
}
