package dev.studyhall.features.settings.slack;

import com.slack.api.model.block.LayoutBlock;
import dev.studyhall.core.member.MemberSettings;
import dev.studyhall.core.member.Preferences;
import dev.studyhall.platform.Member;
import dev.studyhall.platform.MemberException;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import dev.studyhall.platform.text.Phrase;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.function.BiConsumer;

/** {@code /quiz settings}, {@code hide} and {@code show}. A button sets a value, so a second tap changes nothing. */
public final class SettingsHandlers {
    private static final String CONFIRM = "confirm_first";
    private static final String HIDDEN = "hidden";

    private final MemberSettings settings;
    private final Registry registry;
    private final Renderer render;

    public SettingsHandlers(Services services) {
        this.registry = services.registry();
        this.settings = new MemberSettings(services);
        this.render = services.render();
    }

    public void addTo(Routes routes) {
        routes.verb(command -> view(command.bare("settings").member()), "settings");
        routes.verb(
                        command -> {
                            settings.setHidden(command.bare("hide").member(), true);
                            return render.card(
                                    Phrase.of(
                                            "You are hidden from the leaderboards and from future weekly posts. Those already sent keep your name. `/quiz show` puts you back."),
                                    Phrase.of(
                                            "You count for your team only together with another hidden member, so that its score does not give yours away."));
                        },
                        "hide")
                .changesThings();
        routes.verb(
                        command -> {
                            settings.setHidden(command.bare("show").member(), false);
                            return render.card(
                                    Phrase.of(
                                            "You are shown on the leaderboards, and keep all your points. See them with `/quiz leaderboard`."));
                        },
                        "show",
                        "unhide")
                .changesThings();
        routes.button(CONFIRM, Routes.Place.IN_PLACE, click -> set(click, settings::setConfirmFirst));
        routes.button(HIDDEN, Routes.Place.IN_PLACE, click -> set(click, settings::setHidden));
    }

    private Card set(Click click, BiConsumer<Member, Boolean> setting) {
        if (!Set.of("true", "false").contains(click.value())) {
            throw MemberException.stale();
        }
        setting.accept(click.member(), Boolean.valueOf(click.value()));
        return view(click.member());
    }

    private Card view(Member member) {
        Preferences own = settings.preferences(member);
        List<LayoutBlock> blocks = new ArrayList<>(List.of(
                Text.header("Your settings"),
                Text.withButton(
                        own.confirmFirst()
                                ? "Confirm first is on: a tap on a letter asks you to submit."
                                : "Confirm first is off: a tap on a letter is your answer.",
                        Widgets.button(own.confirmFirst() ? "Turn off" : "Turn on", CONFIRM, !own.confirmFirst())),
                Text.withButton(
                        own.hidden() ? "You are hidden from the leaderboards." : "You are shown on the leaderboards.",
                        Widgets.button(own.hidden() ? "Show me" : "Hide me", HIDDEN, !own.hidden()))));
        registry.all(SettingsLine.class).forEach(setting -> blocks.add(setting.line(member)));
        return render.card(Phrase.of("Your Studyhall settings."), blocks);
    }
}
