package dev.studyhall.features.cohort.plan.slack;

import com.slack.api.model.block.element.ButtonElement;
import dev.studyhall.core.group.Group;
import dev.studyhall.platform.slack.blocks.Widgets;
import java.util.UUID;

/** The buttons that a plan's posts and screens share with its cohort's. */
public final class PlanButtons {
    public static final String JOIN = "plan_join";
    public static final String COHORT = "cohort";
    public static final String PRACTISE = "plan_practise";
    static final String SHOW = "plan";
    static final String BEGIN = "plan_begin";

    private PlanButtons() {}

    public static ButtonElement join(UUID planId) {
        return Widgets.primary(Widgets.button("Join", JOIN, planId));
    }

    public static ButtonElement show(UUID planId) {
        return Widgets.button("See the plan", SHOW, planId);
    }

    public static ButtonElement cohort(UUID planId) {
        return Widgets.button("See the cohort", COHORT, planId);
    }

    public static ButtonElement practise(UUID planId) {
        return Widgets.button("Practise this week", PRACTISE, planId);
    }

    public static ButtonElement begin(Group group) {
        return Widgets.button("Plan the weeks", BEGIN, group.channel());
    }
}
