package dev.studyhall.platform.slack.blocks;

import com.slack.api.model.view.View;

/** A screen that only works as a modal, with what to say when that cannot open. */
public record Form(View asModal, Card asMessage) implements Screen {}
