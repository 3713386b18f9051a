([lines, rest]) => {
  const { statusOf } = modules["scripts/match/status.js"];
  const { recordOf, withStatus } = modules["scripts/match/record.js"];
  const { viewOf } = modules["scripts/view/room.js"];

  const statuses = lines.map(statusOf);
  const status = statuses.at(-1);
  const record = recordOf(statuses.reduce(withStatus, []), status);
  const news = status.event && { before: statuses.at(-2) ?? status, after: status };
  const { match, ...view } = viewOf({ status, record, news, ...rest });

  const letters = (part) => (part.text ? `${part.side} ${part.text}` : part.side ?? part);
  const spell = (phrase) => phrase?.map(letters).join("").replaceAll("−", "-") ?? null;
  const stage = match?.stage;
  return {
    ...view, ...match, ...stage, ...match?.recap,
    caption: spell(view.caption), who: spell(stage?.who), big: spell(stage?.big),
    banner: spell(stage?.banner.phrase), notes: stage?.banner.notes,
    honours: Object.fromEntries(match?.recap?.honours.map((won) => [won.title, `${spell(won.holders)}: ${won.figure}`]) ?? []),
    lanes: Object.fromEntries(match?.lanes.map((lane) => [lane.side, lane]) ?? []),
  };
}
