package dev.studyhall.sandbox.client;

import dev.studyhall.sandbox.Surface;
import dev.studyhall.sandbox.blockkit.Control;
import java.util.function.Predicate;

/** Finds a control as a person or a page would. If there is none, the error shows the whole surface. */
public final class ControlFinder {
    private ControlFinder() {}

    public static Control button(Surface surface, String label) {
        return first(
                surface,
                "button \"" + label + "\"",
                control -> control.isButton() && control.label().equals(label));
    }

    public static Control input(Surface surface, String label) {
        return first(
                surface,
                "input \"" + label + "\"",
                control -> control.isInput() && control.label().equals(label));
    }

    public static Control withOption(Surface surface, String optionLabel) {
        return first(
                surface,
                "option \"" + optionLabel + "\"",
                control -> control.options().stream().map(Control::optionLabel).anyMatch(optionLabel::equals));
    }

    public static Control byId(Surface surface, String blockId, String actionId) {
        return first(
                surface,
                "control " + blockId + "/" + actionId,
                control ->
                        control.blockId().equals(blockId) && control.actionId().equals(actionId));
    }

    private static Control first(Surface surface, String wanted, Predicate<Control> test) {
        return Control.in(surface.blocks()).stream()
                .filter(test)
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("No " + wanted + " in " + surface));
    }
}
