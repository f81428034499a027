package dev.studyhall.browser;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.Media;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Takes numbered pictures at desktop and phone width, and notes what each message's notification says. */
final class Camera {
    private record Device(String name, int width, int height) {}

    private static final Device DESKTOP = new Device("desktop", 1280, 800);
    private static final List<Device> DEVICES = List.of(new Device("phone", 390, 844), DESKTOP);

    /** Tall enough that no message or modal has to scroll. */
    private static final int TALL = 4_000;

    /** Leaves the message column as wide as a message can grow, so that a picture has no empty side. */
    private static final int SNUG = 946;

    final List<String> notifications = new ArrayList<>();

    private final Page page;
    private final Path folder;
    private int taken;

    Camera(Page page, Path folder) {
        this.page = page;
        this.folder = folder;
        page.setViewportSize(DESKTOP.width(), DESKTOP.height());
    }

    void window(String name) {
        taken++;
        for (Device device : DEVICES) {
            page.setViewportSize(device.width(), device.height());
            // Two frames, for the page to react to its new size.
            page.evaluate("new Promise(done => requestAnimationFrame(() => requestAnimationFrame(done)))");
            page.screenshot(new Page.ScreenshotOptions().setPath(file(name, device)));
        }
    }

    void part(String name, Locator part) {
        taken++;
        for (Device device : DEVICES) {
            boolean inColumn = device.equals(DESKTOP) && page.locator("#thread").isHidden();
            save(part, file(name, device), inColumn ? SNUG : device.width(), TALL);
        }
        String notification = part.getAttribute("data-notification");
        if (notification != null) {
            notifications.add("%02d-%s: %s".formatted(taken, name, notification));
        }
    }

    /** A page of its own, as it prints on A4. */
    void printed(String name, String html) {
        taken++;
        try (Page sheet = page.context().browser().newPage()) {
            sheet.setViewportSize(794, 1_123);
            sheet.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
            sheet.setContent(html);
            sheet.screenshot(new Page.ScreenshotOptions().setPath(file(name, DESKTOP)));
        }
    }

    void forReadme(String name, Locator part) {
        // The backdrop would show through a modal's round corners.
        part.evaluate("node => node.style.borderRadius = 0");
        save(part, Path.of("docs", "images", name + ".png"), SNUG, 1_000);
        part.evaluate("node => node.style.borderRadius = ''");
    }

    private void save(Locator part, Path file, int width, int height) {
        page.setViewportSize(width, height);
        page.mouse().move(0, 0);
        part.screenshot(new Locator.ScreenshotOptions().setPath(file));
        page.setViewportSize(DESKTOP.width(), DESKTOP.height());
    }

    private Path file(String name, Device device) {
        return folder.resolve("%02d-%s-%s.png".formatted(taken, name, device.name()));
    }
}
