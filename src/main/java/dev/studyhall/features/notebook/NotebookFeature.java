package dev.studyhall.features.notebook;

import dev.studyhall.core.Help;
import dev.studyhall.core.answer.SavedNotes;
import dev.studyhall.core.member.Eraser;
import dev.studyhall.features.notebook.slack.CheatSheetHandlers;
import dev.studyhall.features.notebook.slack.NoteHandlers;
import dev.studyhall.features.notebook.slack.SavedHandlers;
import dev.studyhall.platform.Feature;
import dev.studyhall.platform.Registry;
import dev.studyhall.platform.Services;

/** Saved questions, notes and the cheat sheet. */
public final class NotebookFeature implements Feature {
    @Override
    public void addTo(Registry registry, Services services) {
        NoteHandlers notes = new NoteHandlers(services);
        notes.addTo(registry.routes());
        registry.add(notes);
        SavedHandlers saved = new SavedHandlers(services);
        saved.addTo(registry.routes());
        registry.add(saved);
        CheatSheetHandlers sheets = new CheatSheetHandlers(services);
        sheets.addTo(registry.routes());
        registry.add(sheets);
        registry.add(
                SavedNotes.class,
                (tx, workspace, questionId, members) -> new NotebookTable(tx).notes(workspace, questionId, members));
        registry.add(Eraser.ofRowsIn("saved_questions"));
        registry.add(new Help(
                Help.Section.STUDY,
                "Saved questions",
                "Tap Save or Note under any breakdown. Only you see your notes.",
                "saved",
                "List and practise them: `/quiz saved`"));
        registry.add(new Help(
                Help.Section.GET_READY,
                "Cheat sheet",
                "The idea and the trap of each question that you missed or saved, to read or print.",
                "cheatsheet",
                "Make it: `/quiz cheatsheet`, `/quiz cheatsheet pmle`"));
    }
}
