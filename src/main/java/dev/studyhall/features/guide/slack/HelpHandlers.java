package dev.studyhall.features.guide.slack;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.Help;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** {@code /quiz help}. */
public final class HelpHandlers {
    private final Renderer render;
    private final Registry registry;

    public HelpHandlers(Services services) {
        this.registry = services.registry();
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(command -> view(command.member()), "help", "?", "-h", "--help");
    }

    private Card view(Member member) {
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Studyhall")));
        for (Help.Section section : Help.Section.values()) {
            String lines = registry.all(Help.class).stream()
                    .filter(help -> help.section() == section)
                    .flatMap(help -> help.lines().stream())
                    .map(line -> "\n• " + line)
                    .collect(Collectors.joining());
            if (!lines.isEmpty()) {
                blocks.add(render.text("**" + section.title() + "**" + lines));
            }
        }
        blocks.add(
                Text.note(
                        "The exact answer to an open channel question scores one point. The first answer is final, and speed does not matter."));
        List<ButtonElement> buttons = registry.all(HelpButton.class).stream()
                .flatMap(it -> it.underHelp(member).stream())
                .toList();
        if (!buttons.isEmpty()) {
            blocks.add(Widgets.row(buttons));
        }
        return render.card(Phrase.of("What you can type after /quiz."), blocks);
    }
}
