#!/usr/bin/env node
// A bot for either mode, to start from:  feint duel --vs 'exec:node examples/bot.js'
// Each turn brings one line, with its view and its legal actions, and takes one line back.

import { createInterface } from "node:readline";

for await (const line of createInterface({ input: process.stdin })) {
  const { view, actions, result } = JSON.parse(line);
  if (result) {
    console.log("{}"); // The match is over. A bot that learns would do so here.
    continue;
  }
  const enemy = view[view.side === "a" ? "b" : "a"];
  const wishes =
    enemy.hp < enemy.max_hp / 3
      ? ["all_in", "trade", "Q2", "Q1", "CS", "WAIT"]
      : ["farm", "CS", "Q2", "Q1", "WAIT"];
  const choices = wishes.map((wish) => actions.find(({ main, id }) => (main ?? id) === wish));
  console.log(JSON.stringify(choices.find(Boolean)));
}
