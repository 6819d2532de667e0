// Quiet hours for a player's notice settings.

/** Quiet hours that began an hour ago and last two more, in a zone that is far from UTC. */
export function quietNow(timeZone = 'Asia/Kathmandu') {
  const inHours = (hours) =>
    new Date(Date.now() + hours * 3_600_000)
      .toLocaleTimeString('en-GB', { timeZone, hourCycle: 'h23' })
      .slice(0, 5);
  return { from: inHours(-1), until: inHours(2), time_zone: timeZone };
}
