package dev.studyhall.core.command.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.command.StudyChannels;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Command;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import dev.studyhall.platform.text.Words;
import java.util.ArrayList;
import java.util.List;

/** Runs commands that come from a button or a direct message, where there may be no channel. */
public final class CommandButtons {
    private static final String RUN_IN = "run_in";
    private static final int CHANNELS_OFFERED = 20;

    private final StudyChannels channels;
    private final Routes routes;
    private final Renderer render;

    public CommandButtons(Services services) {
        this.channels = new StudyChannels(services);
        this.routes = services.registry().routes();
        this.render = services.render();
    }

    public void register() {
        routes.button(Widgets.RUN, Routes.Place.ASIDE, click -> {
            Command here = click.asCommand();
            return run(new Command(click.member(), here.channel(), here.inChannel(), click.value(), true));
        });
        routes.button(RUN_IN, Routes.Place.IN_PLACE, click -> {
            if (!channels.of(click.member()).contains(click.detail())) {
                throw MemberException.stale();
            }
            return routes.run(new Command(click.member(), click.detail(), true, click.value(), true));
        });
    }

    /** It asks for the channel even when there is only one, since a "stop" that is sent to the bot may not mean a channel at all. */
    public Screen run(Command whole) {
        if (whole.inChannel()
                || !routes.forVerb(routes.verbOf(whole.arguments())).needsChannel()) {
            return routes.run(whole);
        }
        List<String> own = channels.of(whole.member());
        String text = whole.arguments().strip();
        if (own.isEmpty()) {
            throw new MemberException(
                            "`/quiz {}` is for a study channel, and you are not in one yet.", Words.echo(text))
                    .offering("Set up a channel", "setup");
        }
        List<LayoutBlock> blocks = new ArrayList<>(
                List.of(render.text("`/quiz {}` is for a whole channel. Which one?", Words.echo(text))));
        own.stream()
                .limit(CHANNELS_OFFERED)
                .forEach(channel -> blocks.add(Text.markedUpWithButton(
                        "<#" + channel + ">", Widgets.button("This one", RUN_IN + ":" + channel, text))));
        return render.card(Phrase.of("Which channel?"), blocks);
    }
}
