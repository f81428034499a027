package dev.studyhall.features.readiness.slack;

import static java.util.Objects.requireNonNullElse;

import com.slack.api.model.block.LayoutBlock;
import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.answer.Showing;
import dev.studyhall.core.answer.slack.ReplyButtons;
import dev.studyhall.core.answer.slack.ReplyView;
import dev.studyhall.core.bank.Catalogue;
import dev.studyhall.core.exam.Exam;
import dev.studyhall.features.practice.Drill;
import dev.studyhall.features.practice.Practice;
import dev.studyhall.features.readiness.Progress;
import dev.studyhall.features.readiness.Readiness;
import dev.studyhall.features.readiness.Sampling;
import dev.studyhall.platform.Services;
import dev.studyhall.platform.slack.blocks.Card;
import dev.studyhall.platform.slack.blocks.Renderer;
import dev.studyhall.platform.slack.blocks.Screen;
import dev.studyhall.platform.slack.blocks.Text;
import dev.studyhall.platform.slack.blocks.Widgets;
import dev.studyhall.platform.slack.route.Click;
import dev.studyhall.platform.slack.route.Routes;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The buttons of the practice that leads to a first readiness estimate. */
public final class SamplingHandlers implements ReplyButtons {
    private static final String START = "sample";
    private static final String NEXT = "sample_next";

    private final Sampling sampling;
    private final Catalogue catalogue;
    private final ReplyView replies;
    private final Renderer render;

    public SamplingHandlers(Services services) {
        this.sampling = new Sampling(services);
        this.catalogue = new Catalogue(services);
        this.replies = new ReplyView(services);
        this.render = services.render();
    }

    static ButtonElement startButton(String label, Drill drill) {
        return button(label, START, drill);
    }

    @Override
    public Optional<ButtonElement> next(Showing showing) {
        return showing instanceof Practice practice && practice.drill().mode() == Drill.Mode.SAMPLE
                ? Optional.of(button("Next", NEXT, practice.drill()))
                : Optional.empty();
    }

    private static ButtonElement button(String label, String action, Drill drill) {
        return Widgets.button(label, action + ":" + requireNonNullElse(drill.topic(), ""), drill.exam());
    }

    public void addTo(Routes routes) {
        routes.button(START, Routes.Place.ASIDE, this::serve);
        routes.button(NEXT, Routes.Place.IN_PLACE, this::serve);
    }

    private Screen serve(Click click) {
        Exam exam = catalogue.named(click.member(), List.of(click.value()));
        Sampling.Step step = sampling.serve(click.member(), exam, click.detail().isEmpty() ? null : click.detail());
        return step.question().map(replies::of).orElseGet(() -> end(step.progress()));
    }

    private Card end(Progress progress) {
        String title = progress.exam().label() + " readiness";
        List<LayoutBlock> blocks = new ArrayList<>(List.of(Text.header("Your " + title)));
        blocks.addAll(new ProgressBlocks(render).readiness(progress));
        blocks.add(
                progress.readiness() instanceof Readiness.Estimate
                        ? Widgets.row(ProgressBlocks.drillButton(progress))
                        : render.text(
                                "No new question can be served now. Any that are left are open in a channel or are in your running mock."));
        return new Card(title, "Your " + title + ".", blocks);
    }
}
