# Ruby's client, which reads stats with a real YAML parser, on the port in the first argument.
require 'beaneater'

client = Beaneater.new("127.0.0.1:#{ARGV[0]}")
tube = client.tubes['mail']
puts tube.put('hello', pri: 5, ttr: 60)[:id], tube.put('later', delay: 500)[:id]
job = tube.reserve(1)
puts job.body, job.stats.state, job.touch[:status], job.bury[:status], tube.peek(:buried).id
puts tube.kick(5)[:status], tube.pause(0)[:status], client.tubes.all.map(&:name)
tube.stats.keys.each { |key| puts "#{key} #{tube.stats[key]}" }
stats = client.stats
puts((stats.keys - ['id']).map { |key| "#{key} #{stats[key].class}" })
puts tube.reserve(1).delete[:status]
