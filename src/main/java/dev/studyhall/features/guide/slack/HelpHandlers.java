package dev.studyhall.features.guide.slack;

import com.slack.api.model.block.ActionsBlock;
import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.Help;
import dev.studyhall.features.home.Overview;
import dev.studyhall.features.home.slack.HomeContent;
import dev.studyhall.features.home.slack.HomeSection;
import dev.studyhall.features.home.slack.NextSteps;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.slack.route.Verb;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code /quiz help}: what to do next, and then every feature by section. Home ends with the same sections. */
public final class HelpHandlers implements HomeSection {
    private static final String SECTION = "help";
    private static final String FRONT = "help_front";

    private static final Pattern COMMAND = Pattern.compile("`/quiz ([a-z]+)");

    private final NextSteps steps;
    private final Registry registry;
    private final Renderer render;

    public HelpHandlers(Services services) {
        this.steps = new NextSteps(services);
        this.registry = services.registry();
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(this::typed, "help", "?", "-h", "--help");
        routes.button(FRONT, Routes.Place.IN_PLACE, click -> front(click.member(), List.of()));
        routes.button(
                SECTION, Routes.Place.IN_PLACE, click -> section(Click.parse(click.detail(), Help.Section::valueOf)));
    }

    @Override
    public void addToHome(Overview overview, HomeContent home) {
        home.footer().addAll(List.of(Text.divider(), Text.header("🧭 Everything I can do")));
        home.footer().addAll(sectionButtons());
    }

    private Card typed(Command command) {
        String topic = String.join(
                " ",
                command.words().stream()
                        .filter(word -> !word.matches("/.*|me|with|on|about|the|please"))
                        .toList());
        if (topic.isEmpty()) {
            return front(command.member(), List.of());
        }
        if (topic.matches("all|commands")) {
            return allCommands();
        }
        Optional<Help.Section> section = Stream.of(Help.Section.values())
                .filter(it -> it.title().equalsIgnoreCase(topic))
                .findFirst();
        if (section.isPresent()) {
            return section(section.get());
        }
        List<Help> found = about(topic);
        return found.isEmpty()
                ? front(command.member(), List.of(render.text("I have no help on `{}`.", Words.echo(topic))))
                : topics(found.get(0).title(), found);
    }

    /** By one of its commands, or else by words of its title. */
    private List<Help> about(String topic) {
        Routes routes = registry.routes();
        Verb verb = routes.forVerb(routes.verbOf(topic));
        boolean isCommand = !routes.verbOf(topic).equals(Routes.NO_VERB);
        List<Help> byCommand = registry.all(Help.class).stream()
                .filter(help -> isCommand
                        && COMMAND.matcher(String.join(" ", help.lines()))
                                .results()
                                .anyMatch(found -> routes.forVerb(routes.verbOf(found.group(1)))
                                        .equals(verb)))
                .toList();
        return byCommand.isEmpty()
                ? registry.all(Help.class).stream()
                        .filter(help -> Words.squeezed(topic).length() > 2
                                && Words.squeezed(help.title() + help.about()).contains(Words.squeezed(topic)))
                        .limit(3)
                        .toList()
                : byCommand;
    }

    private Card front(Member member, List<LayoutBlock> above) {
        List<LayoutBlock> blocks = new ArrayList<>(above);
        blocks.add(Text.header("What would you like to do?"));
        blocks.addAll(steps.of(member));
        blocks.addAll(List.of(Text.divider(), Text.note("Everything I can do")));
        blocks.addAll(sectionButtons());
        blocks.add(render.tip("`/quiz help mock` explains one thing, and `/quiz help all` lists every command."));
        List<ButtonElement> hidden = registry.all(HelpButton.class).stream()
                .flatMap(it -> it.underHelp(member).stream())
                .toList();
        if (!hidden.isEmpty()) {
            blocks.add(Widgets.row(hidden));
        }
        return new Card("Help", "What you can do with Studyhall.", blocks);
    }

    private List<ActionsBlock> sectionButtons() {
        List<ButtonElement> buttons = Stream.of(Help.Section.values())
                .filter(section -> !in(section).isEmpty())
                .map(section -> Widgets.button(section.title(), SECTION + ":" + section, section))
                .toList();
        return Widgets.rows(buttons);
    }

    private Card section(Help.Section section) {
        return topics(section.title(), in(section));
    }

    private Card topics(String title, List<Help> topics) {
        List<LayoutBlock> blocks = new ArrayList<>();
        for (Help help : topics) {
            String text = "*" + help.title() + "*\n" + help.about();
            String command = help.command();
            blocks.add(
                    command == null
                            ? Text.markedUp(text)
                            : Text.markedUpWithButton(text, Widgets.command("Open", command)));
            blocks.addAll(List.of(render.tip(String.join("\n", help.lines())), Text.divider()));
        }
        blocks.add(Widgets.row(Widgets.button("All help", FRONT, FRONT)));
        return new Card(title, "Help: " + title + ".", blocks);
    }

    private Card allCommands() {
        return new Card(
                "Commands",
                "Every command.",
                Stream.of(Help.Section.values())
                        .filter(section -> !in(section).isEmpty())
                        .map(section -> render.text("**" + section.title() + "**"
                                + in(section).stream()
                                        .map(help -> "\n• **" + help.title() + ".** " + String.join(". ", help.lines()))
                                        .collect(Collectors.joining())))
                        .toList());
    }

    private List<Help> in(Help.Section section) {
        return registry.all(Help.class).stream()
                .filter(help -> help.section() == section)
                .toList();
    }
}
