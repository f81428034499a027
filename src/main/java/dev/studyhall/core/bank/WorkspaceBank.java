package dev.studyhall.core.bank;

import dev.studyhall.core.exam.Exam;
import java.util.Set;

/**
 * A bank as one workspace has it.
 *
 * @param isPrivate false for a built-in bank, whatever the workspace has added to it
 * @param openToAll whether any member may add and edit their own questions without approval
 * @param size the questions in use
 * @param own how many of those the workspace brought
 */
public record WorkspaceBank(Exam exam, boolean isPrivate, Set<String> owners, boolean openToAll, int size, int own) {
    public static final int MAX_QUESTIONS = 20_000;

    /** Of one workspace. With the built-in ones they must fit a Slack menu's 100 options. */
    public static final int MAX_PRIVATE = 50;

    /** Once a workspace has this many, only admins can start another. */
    public static final int MAX_PRIVATE_FOR_MEMBERS = 40;

    /** By one member who is not an admin. */
    public static final int MAX_STARTED = 5;

    public static final int MAX_OWNERS = 10;

    public static final int MAX_NAME = 80;
}
