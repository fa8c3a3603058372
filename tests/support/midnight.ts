const utcDay = () => new Date().toISOString().slice(0, 10);

/** For a test of today's daily, which the binary takes from the clock: it gets a second try if the day changed under it. */
export const withinOneDay =
  (body) =>
  async (...row) => {
    const began = utcDay();
    try {
      await body(...row);
    } catch (error) {
      if (utcDay() === began) throw error;
      await body(...row);
    }
  };
