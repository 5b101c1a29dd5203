// A Node.js client, which reads stats with a real YAML parser, on the port in the first argument.
const { once } = require('node:events');
const { promisify } = require('node:util');
const fivebeans = require('fivebeans');

async function main() {
    const client = new fivebeans.client('127.0.0.1', Number(process.argv[2]));
    const call = (name, ...values) => promisify(client[name]).call(client, ...values);
    client.connect();
    await once(client, 'connect');
    for (const command of [
        ['use', 'mail'], ['put', 5, 0, 60, 'hello'], ['watch', 'mail'], ['reserve_with_timeout', 1], ['touch', 1],
        ['release', 1, 7, 500], ['peek_delayed'], ['kick_job', 1], ['reserve'], ['bury', 1, 0], ['kick', 5],
        ['stats_tube', 'mail'], ['list_tubes'], ['list_tubes_watched'], ['destroy', 1],
    ]) {
        console.log(command[0], await call(...command));
    }
    const { id, ...stats } = await call('stats');
    Object.entries(stats).forEach(([key, value]) => console.log(key, typeof value));
    client.end();
}

main();
