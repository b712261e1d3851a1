<script setup lang="ts">
defineProps<{ title: string; header: string[]; rows: string[][] }>();
</script>

<template>
  <div class="table-scroll" tabindex="0" role="group" :aria-label="title">
    <table>
      <thead>
        <tr>
          <th v-for="name in header" :key="name" scope="col">{{ name }}</th>
        </tr>
      </thead>
      <tbody>
        <tr v-for="[first, ...rest] in rows" :key="first">
          <th scope="row">{{ first }}</th>
          <td v-for="(value, index) in rest" :key="index">{{ value }}</td>
        </tr>
      </tbody>
    </table>
  </div>
</template>

<style scoped>
tbody th {
  font-weight: inherit;
}
</style>
