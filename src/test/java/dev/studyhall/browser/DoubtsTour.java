package dev.studyhall.browser;

/** The screens of an import that Studyhall is not sure of. */
record DoubtsTour(Tab tab, Camera camera) {
    void take() {

        paste("""
        1. Which port does HTTPS use by default?
        A. 80
        B. 443
        Answer: B

        2. Which record maps a name to an IPv6 address?
        A. AAAA
        B. MX
        C. PTR
        Answer: A, though some say C
        """);
        camera.part("import-doubt", tab.modal());
        tab.press(tab.modal(), "Import 2");
        camera.part("import-held", tab.modal());
        tab.press(tab.modal(), "Check them");
        camera.part("held-rules", tab.modal());
        tab.press(tab.modal(), "Check");
        camera.part("held-question", tab.modal());
        tab.dismiss();

        paste("Which port does SSH use?;22;25;53\nWhich port does DNS use?;53;22;80\n");
        camera.part("import-columns", tab.modal());
        tab.dismiss();
        tab.type("/quiz import net");
        tab.press(tab.modal(), "Get a template and a prompt");
        camera.part("import-prompt", tab.modal());
    }

    private void paste(String text) {
        tab.type("/quiz import net");
        tab.fill(tab.modal(), "Or paste them", text);
        tab.press(tab.modal(), "Preview");
    }
}
